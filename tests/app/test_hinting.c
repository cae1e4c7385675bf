#include "support/sitting.h"

#include <stdio.h>

static int glyphs_in(const struct sitting *sitting, enum role role)
{
    const struct canvas *canvas = &sitting->app->canvas;
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        count += canvas->glyphs[i].ink == role || canvas->glyphs[i].paper == role;
    }
    return count;
}

TEST(a_hint_says_where_then_why_then_enters_the_value)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "jjjllllll");
    sitting_type(sitting, "i");
    assert_contains(sitting_panel(sitting), "Hint for r4c7 Look at");
    ck_assert_int_gt(glyphs_in(sitting, ROLE_HOUSE), 0);
    ck_assert_int_eq(glyphs_in(sitting, ROLE_RESULT), 0);

    assert_contains(sitting_type(sitting, "i"), "(1)");
    assert_contains(sitting_panel(sitting), "r4c7");
    ck_assert_str_eq(sitting_cells(sitting), EASY);

    sitting_type(sitting, "i");
    ck_assert_int_eq(sitting_cells(sitting)[33], '1');
    ck_assert_int_eq(saved_game_hints(sitting_game(sitting)), 1);
    ck_assert(sitting_game(sitting)->assisted);
    sitting_free(sitting);
}

TEST(hints_count_cells_and_tips_and_not_key_presses)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "ii\033\033i!lli");
    ck_assert_int_eq(saved_game_hints(sitting_game(sitting)), 1);
    sitting_type(sitting, "tt\033\033ttt");
    ck_assert_int_eq(saved_game_hints(sitting_game(sitting)), 2);
    sitting_free(sitting);
}

TEST(moving_closes_a_hint_but_not_a_tip)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_lacks(sitting_type(sitting, "il"), "Hint for");
    assert_contains(sitting_type(sitting, "tl"), "Tip");
    assert_lacks(sitting_type(sitting, "\033"), "Tip");
    sitting_free(sitting);
}

TEST(a_hint_names_a_wrong_entry_first_and_reasons_without_it)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "7li"), "!7!");
    assert_contains(sitting_panel(sitting), "Hint for r1c2 An entry is wrong: r1c1.");
    sitting_type(sitting, "ii");
    ck_assert_mem_eq(sitting_cells(sitting), "782", 3);
    sitting_type(sitting, "i");
    assert_contains(sitting_panel(sitting), "An entry is wrong");
    sitting_free(sitting);
}

TEST(a_hint_never_trusts_the_players_notes)
{
    struct sitting *sitting = sitting_play(HARD);
    sitting_type(sitting, "ii");
    char *plain = strdup(sitting_panel(sitting));
    sitting_type(sitting, "n9l9hnii");
    ck_assert_str_eq(sitting_panel(sitting), plain);
    free(plain);
    sitting_free(sitting);
}

static void go_to_a_distant_cell(struct sitting *sitting)
{
    while (sitting_type(sitting, "i"), sitting->app->hint.steps.count < 4) {
        sitting_type(sitting, "\t");
    }
}

TEST(space_pages_through_the_steps_to_a_distant_cell)
{
    struct sitting *sitting = sitting_play(EXPERT);
    go_to_a_distant_cell(sitting);
    const int steps = (int)sitting->app->hint.steps.count;
    assert_contains(sitting_panel(sitting), "steps away");
    char last[32];
    snprintf(last, sizeof last, " %d/%d", steps, steps);
    const char *screen = sitting_type(sitting, "i");
    for (int presses = 0; presses < 200 && strstr(screen, last) == NULL; presses++) {
        screen = sitting_type(sitting, " ");
    }
    assert_contains(screen, last);
    assert_contains(screen, ((char[]){'(', SOLVED[sitting_game(sitting)->cursor], ')', 0}));
    assert_contains(sitting_type(sitting, ">"), " 1/");
    assert_contains(sitting_type(sitting, "<"), last);
    ck_assert_str_eq(sitting_cells(sitting), EXPERT);
    sitting_free(sitting);
}

static const char *const tipped[] = {HARD, EXPERT, EXTREME, JIGSAW, KILLER};

TEST_EACH(tips_alone_finish_a_game_and_never_repeat, COUNT_OF(tipped))
{
    struct sitting *sitting = sitting_play(tipped[_i]);
    const struct game *game = &sitting_game(sitting)->game;
    while (!game_is_solved(game)) {
        const size_t moves = game->journal.count;
        sitting_type(sitting, "ttt");
        ck_assert_uint_eq(game->journal.count, moves + 1);
    }
    ck_assert_int_eq(saved_game_hints(sitting_game(sitting)), game->journal.count);
    sitting_free(sitting);
}

TEST(a_chain_is_shown_link_by_link)
{
    struct sitting *sitting = sitting_play(EXTREME);
    while (sitting_type(sitting, "tt"), sitting->app->hint.steps.items[0].links.count == 0) {
        sitting_type(sitting, "t");
    }
    ck_assert_int_gt(glyphs_in(sitting, ROLE_GOING), 0);
    while (sitting->app->hint.link < 1) {
        sitting_type(sitting, " ");
    }
    assert_contains(sitting_panel(sitting), "Link 2 of");
    ck_assert_int_gt(glyphs_in(sitting, ROLE_PATTERN), 0);
    ck_assert_int_gt(glyphs_in(sitting, ROLE_OFF), 0);
    sitting_free(sitting);
}

TEST(a_tips_removals_outlast_the_sitting)
{
    struct sitting *sitting = sitting_play(HARD);
    while (sitting_type(sitting, "ttt"), strstr(sitting_panel(sitting), "ruled out") == NULL) {
    }
    sitting_type(sitting, "tt");
    char *next = strdup(sitting_panel(sitting));
    sitting_free(sitting);
    sitting = sitting_resume();
    sitting_type(sitting, "tt");
    ck_assert_str_eq(sitting_panel(sitting), next);
    free(next);
    sitting_free(sitting);
}

static bool shows_a_key(const struct sitting *sitting)
{
    const struct canvas *canvas = &sitting->app->canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (canvas->glyphs[i].target.kind == TARGET_KEY) {
            return true;
        }
    }
    return false;
}

TEST(every_page_of_a_hint_names_a_key_where_there_is_no_key_bar)
{
    struct sitting *sitting = sitting_play(EXPERT);
    go_to_a_distant_cell(sitting);
    sitting->width = 40;
    for (sitting->height = 5; sitting->height < BARS_HEIGHT_MIN; sitting->height++) {
        for (int page = 0; page < 40; page++) {
            const char *screen = sitting_type(sitting, " ");
            ck_assert_msg(strstr(screen, "Space more") != NULL || shows_a_key(sitting), "%s",
                          screen);
        }
    }
    sitting_free(sitting);
}

TEST(a_hint_too_long_for_a_small_panel_has_more_pages)
{
    struct sitting *sitting = sitting_play(EXPERT);
    go_to_a_distant_cell(sitting);
    sitting->width = 20;
    sitting->height = 6;
    assert_contains(sitting_screen(sitting), "Space more");
    assert_lacks(sitting_screen(sitting), "Start with");
    while (sitting->app->hint.next_skip != 0 && !strstr(sitting_screen(sitting), "Start with")) {
        sitting_type(sitting, " ");
    }
    assert_contains(sitting_screen(sitting), "Start with");
    sitting_free(sitting);
}
