#include "race/host.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "race/door.h"
#include "race/report.h"

struct call {
    struct host *host;
    struct caller *caller;
};

static int seat_of(const struct host *host, const struct caller *caller)
{
    return room_find(&host->room, caller->token.text);
}

static void close_caller(struct host *host, struct caller *caller, enum departure departure)
{
    if (caller->stage == CALLER_SEATED) {
        room_depart(&host->room, seat_of(host, caller), departure);
    }
    caller->stage = CALLER_CLOSED;
}

/* Leaves the caller's seat, if it has one, as it is. */
static void refuse(struct caller *caller, enum refusal refusal)
{
    text_format(&caller->output, "refuse\t%s\n", protocol_refusal_word(refusal));
    caller->stage = CALLER_CLOSED;
}

static void free_caller(struct caller *caller)
{
    message_reader_reset(&caller->reader);
    text_free(&caller->output);
}

static bool on_hello(const struct host *host, struct caller *caller, const struct message *message)
{
    int version = 0;
    if (!protocol_read_number(message->fields[0], INT_MAX, &version)) {
        return false;
    }
    if (version != PROTOCOL_VERSION) {
        refuse(caller, REFUSAL_VERSION);
        return false;
    }
    caller->knows_code = protocol_secret_matches(host->code, message->fields[1]);
    caller->stage = CALLER_QUEUED;
    return true;
}

static void give_back_seat(struct host *host, struct caller *caller, int seat)
{
    for (int index = 0; index < PROTOCOL_CONNECTIONS_MAX; index++) {
        struct caller *other = &host->callers[index];
        if (other->stage == CALLER_SEATED && seat_of(host, other) == seat) {
            refuse(other, REFUSAL_REPLACED);
        }
    }
    caller->token = host->room.seats[seat].token;
    room_return(&host->room, seat);
}

static bool on_join(struct host *host, struct caller *caller, const struct message *message,
                    int64_t now)
{
    const int seat = room_find(&host->room, message->fields[1]);
    if (seat != RACE_NOBODY) {
        give_back_seat(host, caller, seat);
    } else if (host->room.view.phase != RACE_LOBBY) {
        refuse(caller, REFUSAL_STARTED);
        return false;
    } else if (!host->make_key(&caller->token)) {
        return false;
    } else if (!room_add(&host->room, message->fields[0], &caller->token)) {
        refuse(caller, REFUSAL_FULL);
        return false;
    }
    text_format(&caller->output, "welcome\t%s\n", caller->token.text);
    caller->stage = CALLER_SEATED;
    caller->deadline = now + PROTOCOL_PING_INTERVAL;
    return true;
}

static bool on_pong(struct caller *caller, const struct message *message, int64_t now)
{
    int64_t ping = 0;
    if (!caller->owes_pong || !protocol_read_wide(message->fields[0], &ping) ||
        ping != caller->ping) {
        return false;
    }
    caller->owes_pong = false;
    caller->deadline = now + PROTOCOL_PING_INTERVAL;
    return true;
}

static bool on_grid(struct room *room, int seat, const char *symbols, int64_t now)
{
    uint8_t cells[CELLS_MAX];
    const size_t count = (size_t)rules_cell_count(&room->view.puzzle.rules);
    if (strlen(symbols) != count) {
        return false;
    }
    for (size_t cell = 0; cell < count; cell++) {
        cells[cell] = (uint8_t)int_max(0, value_of_symbol(symbols[cell]));
    }
    return room_submit(room, seat, cells, now);
}

/* A message about another round crossed with the start of this one, and is passed over. */
static bool on_play(struct room *room, int seat, const struct message *message, int64_t now)
{
    int round = 0;
    int filled = 0;
    if (!protocol_read_number(message->fields[0], INT_MAX, &round)) {
        return false;
    }
    if (round != room->view.round || !room->view.has_puzzle) {
        return true;
    }
    if (message_is(message, "grid")) {
        return on_grid(room, seat, message->fields[1], now);
    }
    if (message_is(message, "again")) {
        room_want_rematch(room, seat);
        return true;
    }
    if (!protocol_read_number(message->fields[1], room->view.to_fill, &filled)) {
        return false;
    }
    room_set_progress(room, seat, filled);
    return true;
}

static bool on_message(void *context, const struct message *message, int64_t now)
{
    struct host *host = ((struct call *)context)->host;
    struct caller *caller = ((struct call *)context)->caller;
    if (caller->stage == CALLER_NEW) {
        return message_is(message, "hello") && on_hello(host, caller, message);
    }
    if (message_is(message, "leave")) {
        close_caller(host, caller, DEPARTURE_LEFT);
        return false;
    }
    if (message_is(message, "join")) {
        return caller->stage == CALLER_ADMITTED && on_join(host, caller, message, now);
    }
    if (message_is(message, "pong")) {
        return on_pong(caller, message, now);
    }
    if (message_is(message, "progress") || message_is(message, "grid") ||
        message_is(message, "again")) {
        return caller->stage == CALLER_SEATED &&
               on_play(&host->room, seat_of(host, caller), message, now);
    }
    return true;
}

/* A wrong code holds up every answer, or a guesser would learn from a quick one's absence. */
static void check_codes(struct host *host, int64_t now)
{
    while (now >= host->next_code_check) {
        const int index = door_choose_queued(host);
        if (index == RACE_NOBODY) {
            return;
        }
        struct caller *caller = &host->callers[index];
        if (caller->knows_code) {
            text_format(&caller->output, "race\t%s\n", host->room.view.id.text);
            caller->stage = CALLER_ADMITTED;
            caller->deadline = now + PROTOCOL_HELLO_TIME;
        } else {
            caller->stage = CALLER_PENALISED;
            caller->deadline = host->next_code_check = now + PROTOCOL_WRONG_CODE_DELAY;
            host->checks_newest = !host->checks_newest;
        }
    }
}

static void on_deadline(struct host *host, struct caller *caller, int64_t now)
{
    if (caller->stage == CALLER_PENALISED) {
        refuse(caller, REFUSAL_CODE);
    } else if (caller->stage == CALLER_SEATED && !caller->owes_pong) {
        text_format(&caller->output, "ping\t%" PRId64 "\n", ++caller->ping);
        caller->owes_pong = true;
        caller->deadline = now + PROTOCOL_SILENCE;
    } else {
        close_caller(host, caller, DEPARTURE_SILENT);
    }
}

static bool is_owed_report(const struct host *host, const struct caller *caller)
{
    return caller->stage == CALLER_SEATED && caller->reported_revision != host->room.view.revision;
}

static void send_report(const struct host *host, struct caller *caller, int64_t now)
{
    const struct race_view *view = &host->room.view;
    if (view->has_puzzle && caller->reported_puzzle_round != view->round) {
        report_write_puzzle(&caller->output, view);
        caller->reported_puzzle_round = view->round;
    }
    report_write_state(&caller->output, view, seat_of(host, caller), now - host->room.starts_at);
    caller->reported_revision = view->revision;
}

bool host_init(struct host *host, const char *name, const char *code, key_maker *make_key)
{
    struct race_key id = {0};
    const bool has_id = make_key(&id);
    *host = (struct host){.make_key = make_key, .next_code_check = INT64_MIN};
    snprintf(host->code, sizeof host->code, "%s", code);
    room_init(&host->room, &id, name);
    return has_id;
}

void host_free(struct host *host)
{
    for (int index = 0; index < PROTOCOL_CONNECTIONS_MAX; index++) {
        free_caller(&host->callers[index]);
    }
}

int host_accept(struct host *host, const struct origin *origin, int64_t now)
{
    const int index = door_choose_place(host);
    free_caller(&host->callers[index]);
    host->callers[index] = (struct caller){
        .stage = CALLER_NEW,
        .origin = *origin,
        .arrival = ++host->arrivals,
        .deadline = now + PROTOCOL_HELLO_TIME,
        .reader = {.line_max = PROTOCOL_GUEST_LINE_MAX,
                   .bytes_a_second_max = PROTOCOL_GUEST_BYTES_A_SECOND},
    };
    return index;
}

void host_receive(struct host *host, int index, const char *bytes, size_t length, int64_t now)
{
    struct call call = {host, &host->callers[index]};
    if (call.caller->stage != CALLER_CLOSED &&
        !message_reader_feed(&call.caller->reader, bytes, length, now, on_message, &call)) {
        host_lose(host, index);
    }
}

void host_lose(struct host *host, int index)
{
    close_caller(host, &host->callers[index], DEPARTURE_DROPPED);
}

void host_tick(struct host *host, int64_t now)
{
    for (int index = 0; index < PROTOCOL_CONNECTIONS_MAX; index++) {
        if (host->callers[index].stage != CALLER_CLOSED && now >= host->callers[index].deadline) {
            on_deadline(host, &host->callers[index], now);
        }
    }
    check_codes(host, now);
    room_tick(&host->room, now);
    /* A slow reader skips to the newest state, so nothing piles up for it. */
    for (int index = 0; index < PROTOCOL_CONNECTIONS_MAX; index++) {
        struct caller *caller = &host->callers[index];
        if (is_owed_report(host, caller) && caller->output.length < PROTOCOL_HOST_LINE_MAX) {
            send_report(host, caller, now);
        }
    }
}

int64_t host_deadline(const struct host *host)
{
    int64_t deadline = room_deadline(&host->room);
    for (int index = 0; index < PROTOCOL_CONNECTIONS_MAX; index++) {
        const struct caller *caller = &host->callers[index];
        if (caller->stage != CALLER_CLOSED) {
            deadline = time_min(deadline, caller->deadline);
        }
        if (caller->stage == CALLER_QUEUED) {
            deadline = time_min(deadline, host->next_code_check);
        }
    }
    return deadline;
}

void host_leave(struct host *host, int64_t now)
{
    for (int index = 0; index < PROTOCOL_CONNECTIONS_MAX; index++) {
        struct caller *caller = &host->callers[index];
        if (is_owed_report(host, caller)) {
            send_report(host, caller, now);
        }
        if (caller->stage >= CALLER_ADMITTED) {
            text_add(&caller->output, "leave\n");
        }
        caller->stage = CALLER_CLOSED;
    }
}
