#include "app/input/decoder.h"
#include "app/input/keys.h"
#include "support/test.h"

static void record(void *context, const struct event *event)
{
    struct text *log = context;
    if (event->kind == EVENT_KEY) {
        text_format(log, "<%s>", key_label(event->key).text);
    } else if (event->kind == EVENT_PASTE) {
        text_format(log, "paste(%s)", event->text != NULL ? event->text : "too long");
    } else if (event->kind == EVENT_BACKGROUND) {
        text_add(log, event->light ? "light" : "dark");
    } else {
        text_format(log, "%s%s(%d,%d)", event->secondary ? "other " : "",
                    event->kind == EVENT_CLICK ? "click" : "drag", event->x, event->y);
    }
}

static const struct {
    const char *bytes, *events;
} inputs[] = {
    {"5\r\n\t", "<5><Enter><Enter><Tab>"},
    {"\033", "<Esc>"},
    {"\033\033[A", "<Esc><Up>"},
    {"\0335\033O", "<Alt-5><Alt-O>"},
    {"\033OA\033[1;2D\033[Z", "<Up><Shift-Left><Shift-Tab>"},
    {"\033Op\033Oy\033Ok\033OM", "<0><9><+><Enter>"},
    {"\033[3~\033[6~\033[15~\033OP\033[[B", "<Del><PgDn><F5><F1><F2>"},
    {"\033[27;5;49~\033[?62;4c\033[12;40R7", "<7>"},
    {"\033[999999999999999999999~\033[I1", "<1>"},
    {"\033[12\033[B", "<Down>"},
    {"é\xff"
     "5\xe4\xb8"
     "6",
     "<é><5><6>"},
    {"\033[<0;10;3M\033[<0;10;3m", "click(9,2)"},
    {"\033[<32;300;4M\033[<2;1;1M\033[<1;1;1M", "drag(299,3)other click(0,0)"},
    {"\033[M *#\033[M#*#", "click(9,2)"},
    {"\033[200~q\033[A\003\033[201~u", "paste(q\033[A\003)<u>"},
    {"\033[200~never ends", "paste(never ends)"},
    {"\033]11;rgb:ffff/ffff/dddd\033\\1", "light<1>"},
    {"\033]11;rgb:1c/1c/1c\a\033]11;rgb:1\a\033]4;1;x\a", "dark"},
};

TEST_EACH(bytes_give_the_same_events_however_they_are_split, COUNT_OF(inputs))
{
    const size_t length = strlen(inputs[_i].bytes);
    for (size_t split = 0; split < length; split++) {
        struct text log = {0};
        struct decoder decoder = {.deliver = record, .context = &log};
        decoder_feed(&decoder, inputs[_i].bytes, split, 0);
        decoder_expire(&decoder, 10);
        decoder_feed(&decoder, inputs[_i].bytes + split, length - split, 10);
        decoder_expire(&decoder, 60000);
        ck_assert_str_eq(text_string(&log), inputs[_i].events);
        ck_assert(decoder_deadline(&decoder) == NEVER);
        decoder_free(&decoder);
        text_free(&log);
    }
}

TEST(a_paste_past_the_limit_is_swallowed_whole)
{
    struct text log = {0};
    struct text bytes = {0};
    struct decoder decoder = {.deliver = record, .context = &log};
    text_add(&bytes, "\033[200~");
    memset(text_extend(&bytes, PASTE_MAX + 100), 'q', PASTE_MAX + 100);
    text_add(&bytes, "\033[201~1");
    decoder_feed(&decoder, bytes.bytes, bytes.length, 0);
    ck_assert_str_eq(text_string(&log), "paste(too long)<1>");
    decoder_free(&decoder);
    text_free(&bytes);
    text_free(&log);
}
