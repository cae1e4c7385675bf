#include "support/process.h"
#include "support/test.h"

#define PROPER "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179\n"
#define SIX_WAYS                                                                                   \
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..\n"
#define NO_WAY "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
#define CLASH "53..7...56..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
#define SMALL "12.43..22..34.21\n"
#define SMALL_SOLVED "1234341221434321\n"
#define SMALL_EMPTY "................\n"

static void assert_outcome(struct outcome outcome, int status, const char *out)
{
    ck_assert_str_eq(outcome.out, out);
    ck_assert_int_eq(outcome.status, status);
}

TEST(solve_answers_boards_of_any_size_in_order)
{
    const struct outcome outcome = SUDOKU(PROPER SMALL PROPER, "solve");
    assert_outcome(outcome, 0, SOLVED SMALL_SOLVED SOLVED);
    ck_assert_str_eq(outcome.err, "");
}

TEST(solve_exits_1_for_none_or_multiple)
{
    assert_outcome(SUDOKU(SIX_WAYS PROPER SMALL_EMPTY, "solve"), 1,
                   "multiple\n" SOLVED "multiple\n");
    assert_outcome(SUDOKU(NO_WAY, "solve"), 1, "none\n");
    assert_outcome(SUDOKU(NO_WAY, "solve", "--any"), 1, "none\n");
}

TEST(solve_names_givens_that_clash)
{
    const struct outcome outcome = SUDOKU(PROPER CLASH "1...1...........\n", "solve");
    assert_outcome(outcome, 1, SOLVED "none\nnone\n");
    assert_contains(outcome.err, "stdin:2: the givens clash: r1c1 and r1c9");
    assert_contains(outcome.err, "stdin:3: the givens clash: r1c1 and r2c1");
}

TEST(solve_goes_on_after_a_bad_line_and_exits_2)
{
    const struct outcome outcome = SUDOKU(SIX_WAYS "1" PROPER PROPER, "solve");
    assert_outcome(outcome, 2, "multiple\ninvalid\n" SOLVED);
    assert_contains(outcome.err, "stdin:2: ");
}

TEST(counting_stops_at_the_limit_and_exits_0)
{
    const char *input = PROPER SIX_WAYS CLASH SMALL_EMPTY;
    const struct outcome outcome = SUDOKU(input, "solve", "--count", "1000");
    assert_outcome(outcome, 0, "1\n6\n0\n288\n");
    assert_contains(outcome.err, "r1c1 and r1c9");
    assert_outcome(SUDOKU(input, "solve", "--count", "3", "--format", "matrix"), 0, "1\n3\n0\n3\n");
}

TEST(any_prints_one_of_several_solutions)
{
    const struct outcome outcome = SUDOKU(SIX_WAYS SMALL_EMPTY, "solve", "--any");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_int_eq(line_count(outcome.out), 2);
    assert_outcome(SUDOKU(outcome.out, "solve"), 0, outcome.out);
}

TEST(solve_reads_and_writes_matrices)
{
    const char *puzzles = SUDOKU(PROPER SMALL PROPER, "convert", "--format", "matrix").out;
    assert_outcome(SUDOKU(puzzles, "solve", "--format", "matrix"), 0,
                   SUDOKU(SOLVED SMALL_SOLVED SOLVED, "convert", "--format", "matrix").out);
}

TEST(a_fault_in_a_run_of_matrices_is_named_by_its_line)
{
    const char *puzzles = SUDOKU(PROPER PROPER CLASH PROPER, "convert", "--format", "matrix").out;
    const struct outcome outcome = SUDOKU(puzzles, "solve");
    assert_outcome(outcome, 1, SOLVED SOLVED "none\n" SOLVED);
    assert_contains(outcome.err, "stdin:21: the givens clash");
}

TEST(a_search_that_outlasts_its_budget_names_the_flag)
{
    const struct outcome outcome =
        SUDOKU(SMALL_EMPTY PROPER, "solve", "--count", "288", "--budget", "10");
    assert_outcome(outcome, 2, "unknown\n1\n");
    assert_contains(outcome.err, "--budget");
}

TEST(a_lone_puzzle_is_solved_while_the_input_stays_open)
{
    struct process process;
    process_start(&process, (const char *const[]){"solve", NULL});
    process_send(&process, PROPER);
    process_await(&process, SOLVED);
    process_send(&process, SIX_WAYS);
    process_await(&process, "multiple\n");
    ck_assert_int_eq(process_finish(&process).status, 1);
}

TEST(any_gives_the_same_solutions_on_any_number_of_threads)
{
    test_home();
    process_shell("\"$SUDOKU\" grids -n 2000 --seed 1 | tr 1-5 ..... > sparse");
    const struct outcome one = SUDOKU(NULL, "solve", "--any", "--jobs", "1", "sparse");
    ck_assert_int_eq(line_count(one.out), 2000);
    ck_assert(strcmp(SUDOKU(NULL, "solve", "--any", "--jobs", "3", "sparse").out, one.out) == 0);
}
