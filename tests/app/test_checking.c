#include "support/sitting.h"

static int marks(const char *screen, const char *mark)
{
    int count = 0;
    for (; (screen = strstr(screen, mark)) != NULL; screen++) {
        count++;
    }
    return count;
}

TEST(the_rules_check_marks_both_cells_of_a_clash_and_keeps_the_entry)
{
    struct sitting *sitting = sitting_play(EASY);
    ck_assert_int_eq(marks(sitting_type(sitting, "2"), "!2!"), 2);
    ck_assert_int_eq(sitting_cells(sitting)[0], '2');
    ck_assert_int_eq(marks(sitting_type(sitting, "v"), "!2!"), 0);
    ck_assert_int_eq(marks(sitting_type(sitting, "v"), "!2!"), 2);
    ck_assert(!sitting_game(sitting)->assisted);
    sitting_free(sitting);
}

TEST(only_the_solution_check_marks_an_entry_that_clashes_with_nothing)
{
    struct sitting *sitting = sitting_play(EASY);
    ck_assert_int_eq(marks(sitting_type(sitting, "7"), "!7!"), 0);
    ck_assert_int_eq(marks(sitting_type(sitting, "V"), "!7!"), 1);
    ck_assert(sitting_game(sitting)->assisted);
    sitting_free(sitting);
}

static const struct {
    const char *keys;
    enum check_mode mode;
} switches[] = {
    {"v", CHECK_OFF},        {"vv", CHECK_RULES},    {"V", CHECK_SOLUTION}, {"VV", CHECK_RULES},
    {"Vvv", CHECK_SOLUTION}, {"vV", CHECK_SOLUTION}, {"VvV", CHECK_RULES},
};

TEST_EACH(the_check_remembers_its_last_mode, COUNT_OF(switches))
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, switches[_i].keys);
    ck_assert_int_eq(sitting_game(sitting)->check, switches[_i].mode);
    sitting_free(sitting);
}

TEST(a_dead_end_blames_an_earlier_entry_and_offers_to_rewind)
{
    struct sitting *sitting = sitting_play(EASY);
    /* A right entry, a wrong 3 that clashes with nothing, then a 6 that leaves r1c4 no value. */
    sitting_type(sitting, "l8h3llllllll6");
    assert_contains(sitting_panel(sitting), "r1c4: an earlier entry is wrong. W rewinds");
    sitting_type(sitting, "W");
    ck_assert_mem_eq(sitting_cells(sitting), ".82....5.", 9);
    ck_assert_int_eq(sitting_game(sitting)->cursor, 0);
    ck_assert(sitting_game(sitting)->assisted);
    sitting_type(sitting, "u");
    ck_assert_mem_eq(sitting_cells(sitting), "382....56", 9);
    sitting_free(sitting);
}

TEST(a_rewind_passes_over_a_mistake_that_was_mended)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "31l8W"), "No entry is wrong");
    sitting_type(sitting, "ll3W");
    ck_assert_mem_eq(sitting_cells(sitting), "182....5.", 9);
    sitting_free(sitting);
}

TEST(a_full_board_that_is_wrong_says_so_with_the_check_off)
{
    struct sitting *sitting = sitting_play(SMALL);
    sitting_solve(sitting, 1);
    sitting_type(sitting, "v\t2");
    assert_contains(sitting_panel(sitting), "full, but an entry is wrong");
    assert_contains(sitting_type(sitting, "1"), "Solved!");
    assert_contains(sitting_panel(sitting), "Mistakes 1");
    sitting_free(sitting);
}

TEST(a_cage_whose_sum_is_out_of_reach_is_marked)
{
    struct sitting *sitting = sitting_play(KILLER);
    assert_contains(sitting_panel(sitting), "Cage: 4 in 2 cells 1+3");
    ck_assert_int_eq(marks(sitting_type(sitting, "2"), "!2!"), 1);
    assert_contains(sitting_panel(sitting), "No way to make it");
    ck_assert_int_eq(marks(sitting_type(sitting, "3"), "!3!"), 0);
    sitting_free(sitting);
}

TEST(a_value_repeated_in_a_cage_is_marked_though_no_house_is_shared)
{
    struct sitting *sitting = sitting_play("killer:" EASY ":21=11+20+21+22");
    ck_assert_int_eq(marks(sitting_type(sitting, "jll5"), "!5!"), 0);
    ck_assert_int_eq(marks(sitting_type(sitting, "jl5"), "!5!"), 2);
    sitting_free(sitting);
}

TEST(one_cell_can_be_checked_and_that_undoes)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "="), "has no entry");
    ck_assert_int_eq(marks(sitting_type(sitting, "7="), "!7!"), 1);
    ck_assert_int_eq(marks(sitting_type(sitting, "u"), "!7!"), 0);
    assert_contains(sitting_type(sitting, "1="), "r1c1 is right");
    ck_assert(sitting_game(sitting)->assisted);
    sitting_free(sitting);
}

TEST(showing_the_solution_asks_first_and_is_no_solve)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "S"), "Show the solution?");
    sitting_type(sitting, "nS\033");
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    ck_assert(!sitting_game(sitting)->assisted);
    assert_lacks(sitting_type(sitting, "Sy"), "Solved!");
    ck_assert_str_eq(sitting_cells(sitting), SOLVED);
    ck_assert(sitting_game(sitting)->gave_up && sitting_game(sitting)->assisted);
    sitting_type(sitting, "u");
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    sitting_free(sitting);
}
