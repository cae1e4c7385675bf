#include "support/sitting.h"

static const char *const selections[] = {"sls", "\033[1;2C"};

TEST_EACH(selected_cells_are_noted_at_once_and_undone_at_once, COUNT_OF(selections))
{
    struct sitting *sitting = sitting_play(EASY);
    const struct cell_state *cells = sitting_game(sitting)->game.cells;
    sitting_type(sitting, selections[_i]);
    sitting_type(sitting, "7");
    ck_assert(cells[0].notes == values_only(7) && cells[1].notes == values_only(7));
    sitting_type(sitting, "u");
    ck_assert(cells[0].notes == 0 && cells[1].notes == 0);
    sitting_type(sitting, "\033");
    sitting_type(sitting, "8");
    ck_assert_int_eq(cells[1].value, 8);
    sitting_free(sitting);
}

TEST(a_drag_selects_and_a_click_lets_go)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "\033[<0;5;3M\033[<32;6;3M");
    ck_assert_int_eq(cell_set_count(&sitting->app->play.selection), 0);
    assert_contains(sitting_type(sitting, "\033[<32;11;3M\033[<0;11;3m"), "Selected: 2");
    assert_lacks(sitting_click(sitting, TARGET_CELL, 40), "Selected");
    sitting_free(sitting);
}

TEST(colours_light_and_a_hidden_clock_are_saved_and_undone_like_any_move)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "yyllwT");
    sitting_free(sitting);
    sitting = sitting_resume();
    const struct game *game = &sitting_game(sitting)->game;
    ck_assert_int_eq(game->cells[0].colour, 2);
    assert_lacks(sitting_screen(sitting), "00:00");
    assert_contains(sitting_panel(sitting), "where 2 can go");
    assert_contains(sitting_type(sitting, "u"), "00:00");
    assert_lacks(sitting_type(sitting, "u"), "Lit:");
    sitting_type(sitting, "u");
    ck_assert_int_eq(game->cells[0].colour, 1);
    sitting_free(sitting);
}

TEST(the_light_falls_on_exactly_the_places_where_the_value_can_go)
{
    struct sitting *sitting = sitting_play(SMALL);
    sitting_type(sitting, "wk");
    const struct canvas *canvas = &sitting->app->canvas;
    struct cell_set lit = {0};
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (canvas->glyphs[i].paper == ROLE_PLACE && canvas->glyphs[i].target.kind == TARGET_CELL) {
            cell_set_add(&lit, canvas->glyphs[i].target.index);
        }
    }
    ck_assert_int_eq(cell_set_count(&lit), 2);
    ck_assert(cell_set_has(&lit, 11) && cell_set_has(&lit, 13));
    sitting_free(sitting);
}
