#include "cli/examples.h"

TEST(a_grade_is_the_puzzle_its_rating_its_level_and_its_hardest_technique)
{
    assert_outcome(SUDOKU(EASY "\n" HARD "\n", "grade"), 0,
                   EASY "\t1.2\teasy\thidden-single\n" HARD "\t2.6\thard\tpointing\n", "");
}

static const char *const commands[] = {"grade", "explain"};

TEST_EACH(a_puzzle_without_one_solution_is_answered_in_a_word, COUNT_OF(commands))
{
    assert_outcome(SUDOKU(FIVE_SOLUTIONS, commands[_i]), 1, "multiple\n", "");
    assert_outcome(SUDOKU(UNSOLVABLE, commands[_i]), 1, "none\n", "");
    assert_outcome(SUDOKU("\n" CLASHING, commands[_i]), 1, "none\n",
                   "sudoku: stdin:2: the givens clash: r1c1 and r1c2 are both 1\n");
}

TEST(a_bad_puzzle_outranks_one_with_many_solutions)
{
    const struct outcome outcome = SUDOKU(EASY "1\n" FIVE_SOLUTIONS "\n", "grade");
    ck_assert_str_eq(outcome.out, "invalid\nmultiple\n");
    ck_assert_int_eq(outcome.status, 2);
}

TEST(a_search_that_runs_out_names_the_flag_that_extends_it)
{
    assert_outcome(SUDOKU("latin:.........................", "grade", "--budget", "1"), 2,
                   "unknown\n",
                   "sudoku: stdin:1: gave up at the budget of 1 steps: raise it with --budget\n");
}
