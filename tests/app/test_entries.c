#include "support/sitting.h"

static struct cell_state cell(const struct sitting *sitting, int index)
{
    return sitting_game(sitting)->game.cells[index];
}

TEST(a_new_game_starts_on_the_first_empty_cell_with_the_rules_check)
{
    struct sitting *sitting = sitting_play(SMALL);
    ck_assert_int_eq(sitting_game(sitting)->cursor, 2);
    ck_assert(!sitting_game(sitting)->note_mode);
    assert_contains(sitting_screen(sitting), "check: rules");
    sitting_free(sitting);
}

static const struct {
    const char *keys;
    int cursor;
} walks[] = {
    {"ll", 2},
    {"h", 8},
    {"k", 72},
    {"jjjjjjjjj", 0},
    {"\033[C\033OB", 10},
    {"\t\t", 3},
    {"\033[Z", 80},
    {"\033[A\033[D", 80},
    {"7", 0},
};

TEST_EACH(the_cursor_passes_over_givens_and_wraps, COUNT_OF(walks))
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, walks[_i].keys);
    ck_assert_int_eq(sitting_game(sitting)->cursor, walks[_i].cursor);
    sitting_free(sitting);
}

static const char *const erasers[] = {"0", ".", "x", "\033[3~", "\177", "\b", "\033Op"};

TEST_EACH(every_erase_key_erases, COUNT_OF(erasers))
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "\033Oq");
    ck_assert_int_eq(cell(sitting, 0).value, 1);
    sitting_type(sitting, erasers[_i]);
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    sitting_free(sitting);
}

TEST(a_given_stays_and_the_message_swallows_no_key)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "ll5x"), "r1c3 is a given");
    assert_lacks(sitting_type(sitting, "l6"), "is a given");
    ck_assert_int_eq(cell(sitting, 2).value, 2);
    ck_assert_int_eq(cell(sitting, 3).value, 6);
    sitting_free(sitting);
}

TEST(a_value_beyond_the_board_is_refused)
{
    struct sitting *sitting = sitting_play(SMALL);
    sitting_type(sitting, "5a");
    assert_contains(sitting_panel(sitting), "from 1 to 4");
    ck_assert_str_eq(sitting_cells(sitting), SMALL);
    sitting_free(sitting);
}

TEST(notes_toggle_in_note_mode_and_with_alt)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "n1373"), "notes: on");
    assert_lacks(sitting_type(sitting, "n\0339"), "notes: on");
    ck_assert_uint_eq(cell(sitting, 0).notes, values_only(1) | values_only(7) | values_only(9));
    sitting_type(sitting, "x");
    ck_assert_uint_eq(cell(sitting, 0).notes, 0);
    sitting_free(sitting);
}

TEST(filling_notes_spares_cells_that_have_some_and_undoes_in_one_step)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "\0335o");
    ck_assert_uint_eq(cell(sitting, 0).notes, values_only(5));
    ck_assert_uint_eq(cell(sitting, 3).notes, values_only(3) | values_only(6));
    sitting_type(sitting, "u");
    ck_assert_uint_eq(cell(sitting, 0).notes, values_only(5));
    ck_assert_uint_eq(cell(sitting, 3).notes, 0);
    sitting_free(sitting);
}

static const char *const takings_back[] = {"u", "x", "1"};

TEST_EACH(taking_an_entry_back_restores_the_notes_that_it_cleared, COUNT_OF(takings_back))
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "o3");
    ck_assert_uint_eq(cell(sitting, 3).notes, values_only(6));
    sitting_type(sitting, takings_back[_i]);
    ck_assert_uint_eq(cell(sitting, 3).notes, values_only(3) | values_only(6));
    sitting_free(sitting);
}

TEST(a_clashing_entry_leaves_its_neighbours_notes_alone)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "o6");
    ck_assert(values_have(cell(sitting, 3).notes, 6));
    sitting_type(sitting, "1");
    ck_assert(values_have(cell(sitting, 3).notes, 6));
    sitting_free(sitting);
}

TEST(undo_and_redo_take_the_cursor_to_the_cell_that_changed)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "1l8jju");
    ck_assert_int_eq(sitting_game(sitting)->cursor, 1);
    assert_contains(sitting_type(sitting, "uu"), "Nothing to undo");
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    assert_contains(sitting_type(sitting, "r\022r"), "Nothing to redo");
    ck_assert_int_eq(cell(sitting, 1).value, 8);
    sitting_free(sitting);
}

TEST(a_restart_asks_nothing_and_undoes_in_one_step)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "1l8oR");
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    ck_assert_uint_eq(cell(sitting, 3).notes, 0);
    sitting_type(sitting, "u");
    ck_assert_int_eq(cell(sitting, 1).value, 8);
    ck_assert_uint_ne(cell(sitting, 3).notes, 0);
    sitting_free(sitting);
}

TEST(escape_neither_quits_nor_changes_the_board)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "1\033\033\033");
    ck_assert(!sitting->app->quitting);
    ck_assert_int_eq(cell(sitting, 0).value, 1);
    sitting_free(sitting);
}

TEST(a_pasted_sentence_runs_no_command)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_paste(sitting, "Remember 12 quick + Solutions!\r\003\033[B");
    ck_assert(!sitting->app->quitting);
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    ck_assert_int_eq(sitting_game(sitting)->cursor, 0);
    sitting_free(sitting);
}

TEST(a_game_can_be_played_with_the_mouse)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_click(sitting, TARGET_CELL, 40);
    sitting_click(sitting, TARGET_KEY, '9');
    ck_assert_int_eq(cell(sitting, 40).value, 9);
    sitting_click_text(sitting, "undo");
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    sitting_free(sitting);
}

TEST(large_values_are_typed_as_letters_or_as_numbers)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "++");
    const int cursor = sitting_game(sitting)->cursor;
    sitting_type(sitting, "g");
    ck_assert_int_eq(cell(sitting, cursor).value, 16);
    sitting->app->play.numbers = true;
    assert_contains(sitting_type(sitting, "10"), "1-16 enter");
    ck_assert_int_eq(cell(sitting, cursor).value, 10);
    sitting_type(sitting, "u");
    ck_assert_int_eq(cell(sitting, cursor).value, 16);
    sitting_type(sitting, "1");
    sitting_pass_time(sitting, 2000);
    sitting_type(sitting, "2");
    ck_assert_int_eq(cell(sitting, cursor).value, 2);
    sitting_free(sitting);
}
