#include "core/values.h"
#include "support/process.h"
#include "support/puzzles.h"
#include "support/terminal.h"
#include "support/test.h"

static const struct {
    const char *type, *locale, *no_colour;
} terminals[] = {
    {"xterm-256color", "C.UTF-8", ""}, {"xterm-256color", "C.UTF-8", "1"},
    {"xterm-256color", "C", ""},       {"tmux-256color", "xx_XX.UTF-8", ""},
    {"linux", "C.UTF-8", ""},          {"vt100", "C", ""},
};

static bool has_only_ascii(const char *bytes)
{
    while (*bytes != '\0' && (*bytes & 0x80) == 0) {
        bytes++;
    }
    return *bytes == '\0';
}

TEST_EACH(a_whole_game_is_played_on_each_kind_of_terminal, COUNT_OF(terminals))
{
    setenv("LC_ALL", terminals[_i].locale, 1);
    setenv("NO_COLOR", terminals[_i].no_colour, 1);
    struct terminal *terminal =
        terminal_start(terminals[_i].type, (const char *[]){terminal_program, "play", EASY, NULL});
    assert_shows(terminal, "Left to place");
    terminal_type(terminal, "2");
    assert_shows(terminal, "!2!");
    for (int cell = 0; cell < 81; cell++) {
        if (EASY[cell] == '.') {
            terminal_type(terminal, (const char[]){SOLVED[cell], '\t', '\0'});
        }
    }
    assert_shows(terminal, "Solved!");
    terminal_type(terminal, "q");
    ck_assert_int_eq(terminal_wait(terminal), 0);

    const bool coloured =
        strstr(terminal->raw.bytes, "8;5;") || strstr(terminal->raw.bytes, "[36m");
    ck_assert_int_eq(coloured, terminals[_i].no_colour[0] == '\0' &&
                                   strcmp(terminals[_i].type, "vt100") != 0);
    ck_assert_int_eq(has_only_ascii(terminal->raw.bytes), strcmp(terminals[_i].locale, "C") == 0);
    assert_contains(SUDOKU(NULL, "show", "--json").out, SOLVED);
    terminal_free(terminal);
}

TEST(shrinking_the_terminal_and_growing_it_again_shows_the_whole_board)
{
    struct terminal *terminal = terminal_game("play", EASY);
    assert_shows(terminal, "q quit");
    terminal_resize(terminal, 19, 4);
    assert_shows(terminal, "20x5");
    terminal_resize(terminal, 40, 12);
    assert_shows(terminal, "│ · · 2 │");
    terminal_resize(terminal, 80, 24);
    assert_shows(terminal, "q quit");
    assert_shows(terminal, "└──────────────────┴──────────────────┴──────────────────┘");
    terminal_free(terminal);
}

TEST(a_key_sends_only_what_changed)
{
    struct terminal *terminal = terminal_game("play", EASY);
    assert_shows(terminal, "q quit");
    const size_t first_frame = terminal->raw.length;
    terminal_type(terminal, "\0331");
    assert_shows(terminal, "₁");
    ck_assert_uint_lt(terminal->raw.length - first_frame, first_frame / 20);
    terminal_free(terminal);
}

TEST(a_file_of_many_opens_a_list)
{
    file_write("many.txt", EASY "\n" SMALL "\n");
    struct terminal *terminal = terminal_game("play", "many.txt");
    assert_shows(terminal, "Choose a puzzle");
    terminal_type(terminal, "j\r");
    assert_shows(terminal, "1-4 enter");
    terminal_free(terminal);
}

TEST(a_piped_puzzle_is_played_with_the_terminals_keys)
{
    static const char line[] = "echo " SMALL " | \"$0\" play -";
    struct terminal *terminal =
        terminal_start("xterm", (const char *[]){"sh", "-c", line, terminal_program, NULL});
    assert_shows(terminal, "1-4 enter");
    terminal_type(terminal, "1");
    assert_shows(terminal, "!1!");
    terminal_free(terminal);
}
