#include "app/learn/glossary.h"
#include "app/learn/learn.h"
#include "app/learn/practice.h"
#include "support/sitting.h"
#include "ui/symbols.h"

static struct practice *practice_of(const struct sitting *sitting)
{
    return (struct practice *)sitting->app->screen;
}

/* At the first position after the example. */
static struct sitting *trying(enum technique technique)
{
    struct sitting *sitting = sitting_play(EASY);
    learn_open_technique(sitting->app, technique);
    sitting_screen(sitting);
    sitting_type(sitting, "\r");
    return sitting;
}

static const char *answer(struct sitting *sitting, struct candidate candidate)
{
    sitting_click(sitting, TARGET_CELL, candidate.cell);
    sitting_type(sitting, (char[]){value_symbol(candidate.value), '\0'});
    return sitting_panel(sitting);
}

static struct candidate removal_judged(const struct exercise *exercise, enum judgement wanted)
{
    size_t instance = 0;
    struct candidate candidate = {0, 1};
    while (exercise_judge(exercise, candidate, false, &instance) != wanted) {
        candidate.cell += candidate.value == 9;
        candidate.value = candidate.value % 9 + 1;
        ck_assert_int_lt(candidate.cell, 81);
    }
    return candidate;
}

TEST(only_the_first_launch_points_to_the_rules)
{
    struct sitting *sitting = sitting_resume();
    assert_contains(sitting_screen(sitting), "Y: learn the rules");
    assert_lacks(sitting_type(sitting, "l"), "learn the rules");
    sitting_solve(sitting, 0);
    sitting_free(sitting);
    sitting = sitting_resume();
    assert_lacks(sitting_screen(sitting), "learn the rules");
    sitting_free(sitting);
}

TEST(the_first_lesson_explains_a_wrong_try)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_choose(sitting, "Practice"), "How to play");
    sitting_type(sitting, "\r3");
    assert_contains(sitting_panel(sitting), "That clashes with the 3 in r1c3.");
    assert_lacks(sitting_type(sitting, "x"), "!3!");
    assert_contains(sitting_type(sitting, "4\r"), "r1c4 is right.");
    assert_contains(sitting_type(sitting, "h1"), "r1c3 is a given.");
    sitting_click(sitting, TARGET_CELL, 5);
    assert_contains(sitting_type(sitting, "4"), "breaks no rule yet");
    assert_contains(sitting_type(sitting, "\t\t\033[Z2"), "r2c3 is right.");
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    sitting_free(sitting);
}

TEST(every_lesson_can_be_shown_to_its_end_and_leads_to_the_next)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "Y\r");
    for (int rule = 0; rule < GLOSSARY_RULES; rule++) {
        assert_contains(sitting_screen(sitting), glossary_rules[rule].title);
        for (int cell = 0; cell < 25; cell++) {
            sitting_type(sitting, "ii");
        }
        assert_contains(sitting_screen(sitting), "Solved!");
        sitting_type(sitting, "\r");
    }
    assert_contains(sitting_click_text(sitting, "Words that hints use"), "strong link");
    sitting_free(sitting);
}

TEST(an_entry_has_its_text_and_then_its_example)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "Y");
    sitting_click_text(sitting, "Hidden single");
    assert_contains(sitting_panel(sitting), "Pick a value and a box");
    sitting_type(sitting, " ");
    assert_contains(sitting_panel(sitting), "the only place left for");
    sitting_type(sitting, " ");
    assert_contains(sitting_panel(sitting), "Pick a value and a box");
    sitting_free(sitting);
}

TEST(removals_are_told_apart_as_false_true_and_found)
{
    struct sitting *sitting = trying(TECHNIQUE_X_WING);
    const struct exercise *exercise = practice_of(sitting)->exercise;
    assert_contains(answer(sitting, removal_judged(exercise, JUDGED_FALSE)), "must stay in");
    assert_contains(answer(sitting, removal_judged(exercise, JUDGED_NO_CANDIDATE)),
                    "is not a candidate");
    assert_contains(answer(sitting, removal_judged(exercise, JUDGED_OTHER_REASON)),
                    "True, but this technique");
    const char *panel = answer(sitting, exercise->instances.items[0].remove.items[0]);
    assert_contains(panel, "Right!");
    assert_contains(panel, "Remove");
    assert_contains(sitting_type(sitting, "\r"), "Find one");
    sitting_free(sitting);
}

TEST(any_instance_of_a_single_is_entered_and_accepted)
{
    struct sitting *sitting = trying(TECHNIQUE_HIDDEN_SINGLE);
    const struct step_list *instances = &practice_of(sitting)->exercise->instances;
    ck_assert_uint_gt(instances->count, 1);
    const struct candidate last = instances->items[instances->count - 1].place.items[0];
    sitting_type(sitting, "n");
    assert_contains(answer(sitting, last), "must stay in");
    sitting_type(sitting, "n");
    assert_contains(answer(sitting, last), "Right!");
    sitting_free(sitting);
}

TEST(a_lit_value_shows_where_cells_have_no_room_for_notes)
{
    struct sitting *sitting = trying(TECHNIQUE_X_WING);
    sitting->width = 40;
    sitting->height = 12;
    const int value = practice_of(sitting)->exercise->instances.items[0].remove.items[0].value;
    const struct label note = label_character(symbol_small_digit(value, false));
    assert_lacks(sitting_screen(sitting), note.text);
    for (int i = 0; i < value; i++) {
        sitting_type(sitting, "w");
    }
    assert_contains(sitting_screen(sitting), note.text);
    sitting_free(sitting);
}

TEST(the_cursor_wraps_and_ignores_keys_that_page)
{
    struct sitting *sitting = trying(TECHNIQUE_POINTING);
    sitting_click(sitting, TARGET_CELL, 0);
    sitting_type(sitting, "kh\033[H\033[F\033[6~");
    ck_assert_int_eq(practice_of(sitting)->study.cursor, 80);
    sitting_free(sitting);
}

TEST(a_nudge_comes_before_the_answer_and_a_chain_goes_link_by_link)
{
    struct sitting *sitting = trying(TECHNIQUE_FORCING_CHAIN);
    assert_contains(sitting_type(sitting, "Y"), "Suppose that");
    assert_contains(sitting_type(sitting, "Yi"), "Look at");
    ck_assert(practice_is_asking(practice_of(sitting)));
    sitting_click_text(sitting, "show me");
    ck_assert(!practice_is_asking(practice_of(sitting)));
    assert_contains(sitting_type(sitting, " "), "Link 1 of");
    sitting_free(sitting);
}

TEST(practice_stops_the_clock_and_saves_no_game)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "Y");
    sitting_pass_time(sitting, 5000);
    sitting_click_text(sitting, "Full house");
    sitting_type(sitting, "\rii");
    sitting_pass_time(sitting, 5000);
    struct game_summary games[2];
    struct game_page page = {.capacity = 2, .items = games};
    ck_assert(store_list(sitting->app->store, &page, NULL));
    ck_assert_int_eq(page.total, 1);
    ck_assert_int_eq(sitting_game(sitting)->elapsed_ms, 0);
    ck_assert(!sitting_game(sitting)->assisted);
    sitting_free(sitting);
}

TEST(a_hint_opens_its_technique_and_is_there_afterwards)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_lacks(sitting_type(sitting, "t"), "learn it");
    assert_contains(sitting_type(sitting, "t"), "learn it");
    char *before = strdup(sitting_screen(sitting));
    assert_contains(sitting_type(sitting, "Y"), "Practice  Hidden single");
    ck_assert_str_eq(sitting_type(sitting, "\033"), before);
    free(before);
    sitting_free(sitting);
}

TEST(a_trial_says_that_it_cannot_be_practised)
{
    struct sitting *sitting = sitting_new();
    assert_contains(sitting_type(sitting, "Y\033[F\r"), "cannot be practised");
    sitting_free(sitting);
}

TEST_EACH(every_page_fits_small_screens, 3)
{
    struct sitting *sitting = trying(TECHNIQUE_INNIES);
    sitting->width = (int[]){20, 40, 30}[_i];
    sitting->height = (int[]){5, 12, 30}[_i];
    sitting->look = (struct look){GLYPHS_ASCII, PALETTE_MONO};
    for (const char *key = "jlz Y Yi i \r\033Y\r 1i "; *key != '\0'; key++) {
        assert_contains(sitting_type(sitting, (char[]){*key, '\0'}), *key == '\033' ? "0" : "Prac");
    }
    sitting_free(sitting);
}
