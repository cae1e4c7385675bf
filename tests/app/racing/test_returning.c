#include "party.h"

#include "app/play/games.h"
#include "app/racing/calling.h"

static struct label board_of(const struct sitting *sitting)
{
    return label_format("%s", sitting_cells(sitting));
}

static struct sitting *resume(struct party *party)
{
    struct sitting *sitting = party_add(party);
    games_resume(sitting->app);
    return sitting;
}

TEST_EACH(a_player_who_quit_gets_their_board_and_seat_back, 2)
{
    struct party party = party_race(9);
    sitting_solve(party.players[1], 20);
    const struct label board = board_of(party.players[1]);
    const int64_t id = sitting_game(party.players[1])->id;
    party_quit(&party, 1);
    party_await(&party, 0, "away");
    sitting_solve(party.players[0], 3);
    party_pass_time(&party, 5000);

    struct sitting *back = _i == 0 ? party_call(&party, "south") : resume(&party);
    assert_contains(party_await(&party, 2, "north"), "00:05");
    ck_assert_str_eq(sitting_cells(back), board.text);
    ck_assert_int_eq(sitting_game(back)->id, id);
    sitting_solve(back, 0);
    party_await(&party, 0, "south wins!");
    party_free(&party);
}

TEST(players_of_one_name_and_one_database_keep_their_own_boards)
{
    struct party party = party_open("classic", 9);
    party_join(&party, "north");
    party_join(&party, "north");
    party_type(&party, 0, "\r");
    party_count_down(&party);
    sitting_solve(party.players[2], 10);
    const struct label board = board_of(party.players[2]);
    party_quit(&party, 2);
    sitting_solve(party.players[1], 30);

    struct sitting *back = party_join(&party, "north");
    ck_assert_str_eq(sitting_game(back)->race.own_name, "north 3");
    ck_assert_str_eq(sitting_cells(back), board.text);
    ck_assert(racing_is_on(party.players[1]->app));
    party_call(&party, "north");
    party_await(&party, 4, "started");
    party_free(&party);
}

TEST(a_board_that_another_is_racing_on_cannot_be_opened)
{
    struct party party = party_race(4);
    struct sitting *third = resume(&party);
    sitting_screen(third);
    ck_assert(!saved_game_is_race(sitting_game(third)));
    struct error error;
    ck_assert(!games_open_saved(third->app, sitting_game(party.players[1])->id, &error));
    assert_contains(error.text, "another window");
    party_free(&party);
}

TEST(another_name_cannot_take_an_empty_seat)
{
    struct party party = party_race(4);
    party_quit(&party, 1);
    struct sitting *other = party_call(&party, "west");
    party_await(&party, 2, "started");
    ck_assert(!play_is_open(other->app));
    party_free(&party);
}

TEST(a_winner_who_quits_at_once_has_the_win_saved_and_keeps_it)
{
    struct party party = party_race(4);
    sitting_solve(party.players[1], 0);
    party_await(&party, 0, "south wins!");
    const int64_t id = sitting_game(party.players[1])->id;
    party_quit(&party, 1);
    struct saved_game saved;
    ck_assert_int_eq(store_load(party.players[0]->app->store, id, &saved, NULL), STORE_FOUND);
    ck_assert_str_eq(saved.race.winner, "south");
    saved_game_free(&saved);
    party_call(&party, "south");
    party_await(&party, 2, "You win!");
    party_free(&party);
}

TEST_EACH(an_unfinished_race_with_no_host_is_finished_alone, 2)
{
    struct party party = party_race(4);
    party_quit(&party, _i);
    party_quit(&party, 1 - _i);
    struct sitting *alone = resume(&party);
    party_await(&party, 2, "alone");
    ck_assert_int_eq(sitting_game(alone)->race.hosting, _i == 1);
    assert_lacks(sitting_type(alone, "!"), "off in");
    assert_contains(sitting_solve(alone, 0), "Solved!");
    party_free(&party);
}

TEST_EACH(a_board_that_had_help_does_not_return_to_the_race, 2)
{
    struct party party = party_race(4);
    struct sitting *guest = party.players[1];
    racing_leave(guest->app);
    sitting_type(guest, "!");
    sitting_solve(guest, 0);
    if (_i == 0) {
        party_quit(&party, 1);
        guest = party_call(&party, "south");
    } else {
        calling_start(guest->app, &(struct call_request){party.address, PARTY_CODE, "south"},
                      app_warn);
    }
    party_await(&party, party.count - 1, "had");
    party_await(&party, 0, "away");
    ck_assert(sitting_game(guest)->assisted && !racing_is_on(guest->app));
    ck_assert_int_eq(racing_view(party.players[0]->app)->winner, RACE_NOBODY);
    party_free(&party);
}

TEST(a_saved_race_does_not_join_a_new_lobby_at_its_address)
{
    struct party old = party_race(4);
    struct party party = party_open("classic", 4);
    sitting_game(old.players[1])->race.port = party.players[0]->app->racing.seat.port;
    party_free(&old);
    resume(&party);
    party_await(&party, 1, "alone");
    assert_contains(party_type(&party, 0, ""), "Players: 1 of 8");
    party_free(&party);
}
