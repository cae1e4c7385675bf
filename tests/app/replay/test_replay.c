#include "app/replay/replay.h"
#include "support/sitting.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define DOWN "\033[B"
#define END "\033[F"

/* Eleven moves: a mistake at 0:05, its undo, a note, and a think of 90 seconds for r1c4. */
static struct sitting *finished(void)
{
    struct sitting *sitting = sitting_play(SMALL);
    sitting_pass_time(sitting, 5000);
    sitting_type(sitting, "3un2n2");
    sitting_pass_time(sitting, 90000);
    sitting_type(sitting, "l3");
    sitting_solve(sitting, 0);
    return sitting;
}

static const struct game *shown(const struct sitting *sitting)
{
    return &((struct replay *)sitting->app->screen)->review.shown;
}

TEST(an_unfinished_game_is_not_replayed)
{
    struct sitting *sitting = sitting_play(SMALL);
    assert_lacks(sitting_type(sitting, "m"), "Replay");
    sitting_type(sitting, "\033");
    sitting_type(sitting, "Z");
    assert_contains(sitting_panel(sitting), "once it is finished");
    sitting_free(sitting);
}

TEST(moves_are_stepped_through_both_ways)
{
    struct sitting *sitting = finished();
    assert_contains(sitting_click_text(sitting, "replay"), "Move 0 of 11");
    assert_contains(sitting_type(sitting, LEFT RIGHT), "Wrong: it is 2.");
    assert_contains(sitting_screen(sitting), "!3!");
    assert_contains(sitting_type(sitting, RIGHT), "Undo");
    ck_assert_int_eq(shown(sitting)->cells[2].value, 0);
    assert_contains(sitting_type(sitting, END RIGHT), "Move 11 of 11");
    ck_assert(game_is_solved(shown(sitting)));
    sitting_click(sitting, TARGET_CELL, 2);
    sitting_type(sitting, LEFT);
    ck_assert_uint_eq(shown(sitting)->cells[2].notes, values_only(2));
    sitting_free(sitting);
}

TEST(it_plays_by_itself_until_stopped_or_at_the_end)
{
    struct sitting *sitting = finished();
    sitting_type(sitting, "Z ");
    assert_contains(sitting_pass_time(sitting, 400), "Move 2 of");
    sitting_type(sitting, " ");
    assert_contains(sitting_pass_time(sitting, 4000), "Move 2 of");
    sitting_type(sitting, " ");
    for (int i = 0; i < 8; i++) {
        sitting_pass_time(sitting, 400);
    }
    ck_assert(game_is_solved(shown(sitting)));
    ck_assert_int_eq(app_drawn(sitting->app), NEVER);
    assert_contains(sitting_type(sitting, " "), "Move 0 of");
    sitting_free(sitting);
}

TEST(the_longest_think_comes_first_and_is_marked_without_colour)
{
    struct sitting *sitting = finished();
    sitting->look = (struct look){GLYPHS_ASCII, PALETTE_MONO};
    const char *screen = sitting_type(sitting, "Z\t");
    assert_contains(screen, "*  00:48+");
    assert_contains(screen, "*#");
    assert_contains(sitting_panel(sitting), "Longest thinks r1c4=3 01:30 r1c3=3 00:05");
    assert_contains(sitting_type(sitting, "\r"), "Move 5 of");
    assert_contains(sitting_type(sitting, "2" DOWN "\r"), "Move 1 of");
    sitting_free(sitting);
}

TEST(each_mistake_can_be_jumped_to)
{
    struct sitting *sitting = sitting_play(SMALL);
    sitting_type(sitting, "32l4xh");
    sitting_solve(sitting, 0);
    sitting_type(sitting, "Z");
    assert_contains(sitting_click_text(sitting, "Mistakes"), "!3!");
    assert_contains(sitting_click_text(sitting, "r1c4=4"), "!4!");
    assert_contains(sitting_click_text(sitting, "r1c4=4"), "Move 3 of");
    sitting_free(sitting);
}

TEST(the_techniques_lead_to_the_glossary)
{
    struct sitting *sitting = sitting_play(HARD);
    sitting_solve(sitting, 0);
    assert_contains(sitting_type(sitting, "Z3"), "None");
    assert_contains(sitting_type(sitting, "\t"), "Hidden single");
    assert_contains(sitting_type(sitting, END "\r"), "Practice  Full house");
    assert_contains(sitting_type(sitting, "\033"), "Hardest first");
    sitting_free(sitting);
}

TEST(a_saved_game_is_replayed_and_left_as_it_was)
{
    sitting_free(finished());
    struct sitting *sitting = sitting_play(EASY);
    sitting_choose(sitting, "Saved games");
    sitting_click_text(sitting, "solved");
    const struct stored_mark before = sitting_game(sitting)->stored;
    assert_contains(sitting_choose(sitting, "Replay this game"), "Move 0 of 11");
    sitting_type(sitting, " uxzR" RIGHT);
    sitting_pass_time(sitting, 60000);
    assert_contains(sitting_type(sitting, "\033"), "01:35");
    ck_assert_str_eq(sitting_cells(sitting), SMALL_SOLVED);
    ck_assert_uint_eq(sitting_game(sitting)->stored.journal_checksum, before.journal_checksum);
    ck_assert_uint_eq(sitting_game(sitting)->stored.row_checksum, before.row_checksum);
    sitting_free(sitting);
}

TEST(a_screen_without_bars_still_names_the_keys)
{
    struct sitting *sitting = finished();
    sitting->width = 40;
    sitting->height = 12;
    assert_contains(sitting_type(sitting, "Z"), "Space");
    assert_contains(sitting_type(sitting, "\t"), "01:30");
    sitting->width = 20;
    sitting->height = 5;
    assert_contains(sitting_type(sitting, "\t"), "Mistakes");
    sitting_free(sitting);
}
