#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/examples.h"

static const char *const kinds[] = {
    EASY, HARD, KILLER, SMALL, CLASHING, "1.3..4.22.4..3.11", FIVE_SOLUTIONS, JIGSAW};

static const struct {
    const char *command, *flag;
    int repeats; /* of each kind of line */
} runs[] = {
    {"convert", "--format=matrix", 300},
    {"solve", "--format=grid", 70},
    {"grade", "--", 5},
    {"explain", "--json", 2},
};

TEST_EACH(the_output_is_the_same_for_any_number_of_jobs, COUNT_OF(runs))
{
    struct text input = {0};
    for (int line = 0; line < COUNT_OF(kinds) * runs[_i].repeats; line++) {
        text_format(&input, "%s\n", kinds[line / runs[_i].repeats]);
    }
    const struct outcome one = SUDOKU(input.bytes, runs[_i].command, "--jobs=1", runs[_i].flag);
    const struct outcome many = SUDOKU(input.bytes, runs[_i].command, "--jobs=5", runs[_i].flag);
    ck_assert_int_ge(line_count(one.out), line_count(input.bytes));
    ck_assert(strcmp(one.out, many.out) == 0 && strcmp(one.err, many.err) == 0);
    ck_assert(one.status == 2 && many.status == 2);
    text_free(&input);
}

TEST(one_blank_line_parts_grids_across_chunks)
{
    assert_outcome(process_shell("\"$SUDOKU\" grids -n 2500 | \"$SUDOKU\" convert --format csv | "
                                 "awk '($0 == \"\") != (NR % 10 == 0) {print} END {print NR}'"),
                   0, "24999\n", "");
}

static const struct {
    const char *command;
    const char *first, *second;
} conversations[] = {
    {"convert", EASY, JIGSAW},
    {"grade", EASY "\t1.2", JIGSAW "\t1.2"},
    {"explain", EASY_SOLVED, "Solution: jigsaw:"},
};

TEST_EACH(a_puzzle_sent_alone_is_answered_at_once, COUNT_OF(conversations))
{
    struct process process;
    process_start(&process, (const char *const[]){conversations[_i].command, "--jobs", "4", NULL});
    process_send(&process, EASY "\n");
    process_await(&process, conversations[_i].first);
    process_send(&process, JIGSAW "\n");
    process_await(&process, conversations[_i].second);
    output_of(process_finish(&process));
}

TEST(a_file_is_answered_before_waiting_for_stdin)
{
    struct process process;
    file_write("first", EASY "\n");
    process_start(&process, (const char *const[]){"convert", "first", "-", NULL});
    process_await(&process, EASY);
    process_send(&process, HARD "\n");
    assert_outcome(process_finish(&process), 0, EASY "\n" HARD "\n", "");
}

static void await_on_terminal(int terminal, const char *part)
{
    struct text shown = {0};
    while (strstr(text_string(&shown), part) == NULL) {
        ck_assert_int_eq(read(terminal, text_extend(&shown, 1), 1), 1);
    }
    text_free(&shown);
}

/* The file is answered at once, and stdin then keeps the run going. */
TEST(a_long_run_shows_a_bar_on_a_terminal_and_erases_it)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const int kept_open = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    file_write("first", EASY "\n" HARD "\n");
    char line[4096];
    snprintf(line, sizeof line, "'%s' convert first - >out 2>%s", process_program(),
             ptsname(terminal));
    FILE *input = popen(line, "w");
    await_on_terminal(terminal, "\r[############------------] 50%  2 done  0:0");
    fputs(SMALL "\n", input);
    ck_assert_int_eq(pclose(input), 0);
    await_on_terminal(terminal, "          \r");
    assert_contains(file_read("out"), EASY "\n" HARD "\n" SMALL "\n");
    close(kept_open);
    close(terminal);
}
