#include "app/exchange/editor.h"
#include "support/sitting.h"

#define BACKSPACE "\177"
#define NEW_GRID "\016"

static struct sitting *open_editor(void)
{
    struct sitting *sitting = sitting_play(SMALL);
    assert_contains(sitting_choose(sitting, "Type in a puzzle"), "givens:");
    return sitting;
}

static const struct draft *draft_of(const struct sitting *sitting)
{
    return &((const struct editor *)sitting->app->screen)->draft;
}

static void assert_draft_starts(const struct sitting *sitting, const char *cells, int cursor)
{
    char typed[CELLS_MAX + 1] = "";
    for (size_t cell = 0; cell < strlen(cells); cell++) {
        typed[cell] = value_symbol(draft_of(sitting)->puzzle.cells[cell]);
    }
    ck_assert_str_eq(typed, cells);
    ck_assert_int_eq(draft_of(sitting)->cursor, cursor);
}

TEST(a_grid_is_typed_straight_through_and_played)
{
    struct sitting *sitting = open_editor();
    assert_contains(sitting_type(sitting, HARD), "One solution: hard");
    assert_contains(sitting_type(sitting, "\r"), "Sudoku  9×9 hard");
    ck_assert_str_eq(sitting_cells(sitting), HARD);
    sitting_free(sitting);
}

TEST(enter_typed_ahead_plays_once_the_check_is_done)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, EXTREME "\r");
    ck_assert_str_eq(sitting_cells(sitting), EXTREME);
    ck_assert_int_eq(sitting_game(sitting)->level, LEVEL_EXTREME);
    sitting_free(sitting);
}

TEST(zero_dot_and_space_are_empty_and_backspace_goes_back)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, "1 203.45" BACKSPACE);
    assert_draft_starts(sitting, "1.2.3.4.", 7);
    sitting_type(sitting, "hx\033[H\t9");
    assert_draft_starts(sitting, "192.3...", 2);
    sitting_type(sitting, "a");
    assert_contains(sitting_panel(sitting), "run from 1 to 9");
    assert_draft_starts(sitting, "192.3...", 2);
    sitting_free(sitting);
}

TEST(typing_stops_at_the_last_cell)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, SOLVED "1");
    assert_draft_starts(sitting, SOLVED, 80);
    sitting_type(sitting, BACKSPACE BACKSPACE);
    ck_assert_int_eq(puzzle_given_count(&draft_of(sitting)->puzzle), 79);
    ck_assert_int_eq(draft_of(sitting)->cursor, 79);
    sitting_free(sitting);
}

TEST(undo_and_redo_walk_through_typing_and_clearing)
{
    struct sitting *sitting = open_editor();
    assert_contains(sitting_type(sitting, "u"), "Nothing to undo.");
    sitting_type(sitting, "1..2R");
    assert_draft_starts(sitting, "....", 0);
    sitting_type(sitting, "uu");
    assert_draft_starts(sitting, "1...", 3);
    sitting_type(sitting, "r");
    assert_draft_starts(sitting, "1..2", 4);
    assert_contains(sitting_type(sitting, "3r"), "Nothing to redo.");
    sitting_free(sitting);
}

TEST(a_clash_is_marked_and_cannot_be_played)
{
    struct sitting *sitting = open_editor();
    const char *screen = sitting_type(sitting, "5.5");
    assert_contains(screen, "No solution");
    assert_contains(screen, "!5!");
    assert_contains(strstr(screen, "!5!") + 1, "!5!");
    sitting_type(sitting, "\r");
    assert_contains(sitting_panel(sitting), "Only a puzzle with one solution");
    ck_assert_str_eq(sitting_cells(sitting), SMALL);
    sitting_free(sitting);
}

TEST(with_several_solutions_it_points_at_the_given_that_was_left_out)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, "...");
    assert_contains(sitting_type(sitting, &HARD[3]), "Several solutions");
    assert_contains(sitting_panel(sitting), "r1c3 can be");
    assert_contains(sitting_panel(sitting), "A given was probably left out.");
    assert_contains(sitting_type(sitting, "i2"), "One solution: hard");
    sitting_free(sitting);
}

TEST(with_no_gap_opposite_a_given_it_points_at_the_first_difference)
{
    struct sitting *sitting = open_editor();
    sitting_paste(sitting, "latin:12342..33..24321");
    assert_contains(sitting_panel(sitting), "r2c2 can be 1 or 4.");
    sitting_free(sitting);
}

TEST(the_draft_outlasts_escape_and_quitting)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, "12.3\033");
    sitting_choose(sitting, "Type in a puzzle");
    assert_draft_starts(sitting, "12.3", 4);
    sitting_type(sitting, "4q");
    ck_assert(sitting->app->quitting);
    sitting_free(sitting);
    sitting = open_editor();
    assert_draft_starts(sitting, "12.34", 5);
    sitting_free(sitting);
}

TEST(after_playing_the_grid_is_empty_and_the_puzzle_an_undo_away)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, HARD "\r");
    assert_contains(sitting_choose(sitting, "Type in a puzzle"), "Empty grid");
    sitting_type(sitting, "u");
    assert_draft_starts(sitting, HARD, 80);
    sitting_free(sitting);
}

TEST_EACH(a_damaged_draft_gives_a_usable_grid, 2)
{
    struct sitting *sitting = sitting_play(SMALL);
    ck_assert(store_write_choice(sitting->app->store, "draft", _i ? "700 " SMALL : "3 junk", NULL));
    sitting_choose(sitting, "Type in a puzzle");
    assert_draft_starts(sitting, _i ? SMALL : "....", 0);
    sitting_free(sitting);
}

TEST(other_rules_keep_the_givens_and_another_size_can_be_undone)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, "1........"
                          ".2" NEW_GRID "jl");
    assert_contains(sitting_type(sitting, "l"), "latin");
    assert_contains(sitting_type(sitting, "jl\r"), "9×9 latin+x");
    assert_draft_starts(sitting, "1.........2", 0);
    assert_contains(sitting_type(sitting, NEW_GRID "hhhjh\r"), "6×6 tall+x");
    assert_draft_starts(sitting, "......", 0);
    assert_contains(sitting_type(sitting, "u"), "9×9 latin+x");
    assert_draft_starts(sitting, "1.........2", 0);
    sitting_free(sitting);
}

TEST(large_boards_take_letters_or_numbers)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, NEW_GRID "lllllll\r"
                                   "aG12");
    assert_draft_starts(sitting, "AG12", 4);
    sitting->app->settings.numbers = true;
    sitting_type(sitting, "R"
                          "1016"
                          "1 2"
                          "1."
                          "17"
                          "0"
                          "1" BACKSPACE "3");
    assert_draft_starts(sitting, "AG121.17.3", 10);
    sitting_free(sitting);
}

TEST_EACH(a_pasted_variant_keeps_its_layout_while_givens_change, 2)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, "7");
    sitting_paste(sitting, _i ? JIGSAW : KILLER);
    assert_contains(sitting_panel(sitting), "u brings the grid before it back");
    assert_contains(sitting_type(sitting, "66"), "No solution");
    assert_contains(sitting_type(sitting, "uu"), "One solution");
    assert_contains(sitting_type(sitting, "\r"), _i ? "Sudoku  6×6 jigsaw" : "Sudoku  6×6 killer");
    sitting_free(sitting);
}

TEST(a_pasted_sentence_is_not_typed)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, "12");
    sitting_paste(sitting, "Room 34, quick");
    assert_contains(sitting_panel(sitting), "no puzzle found");
    assert_draft_starts(sitting, "12..", 2);
    sitting_paste(sitting, EASY "\n" HARD);
    assert_contains(sitting_panel(sitting), "the first puzzle");
    assert_draft_starts(sitting, EASY, 0);
    sitting_free(sitting);
}

TEST(a_click_moves_the_cursor)
{
    struct sitting *sitting = open_editor();
    assert_contains(sitting_click(sitting, TARGET_CELL, 40), "r5c5");
    sitting_free(sitting);
}

TEST(keys_act_while_a_check_runs_and_closing_drops_it)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, NEW_GRID "hhhhhh\r");
    for (int i = 0; i < 9; i++) {
        sitting_type_ahead(sitting, (const char[]){(char)('1' + i), '\0'});
    }
    assert_draft_starts(sitting, "123456789", 9);
    assert_contains(sitting_type(sitting, "\033"), "Sudoku  4×4");
    sitting_free(sitting);
}

TEST(the_verdict_shows_on_small_screens)
{
    struct sitting *sitting = open_editor();
    sitting_type(sitting, "55");
    for (sitting->width = 20; sitting->width < 70; sitting->width += 10) {
        for (sitting->height = 5; sitting->height < 20; sitting->height += 7) {
            assert_contains(sitting_screen(sitting), "No solution");
        }
    }
    sitting_free(sitting);
}
