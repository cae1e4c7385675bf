#include "support/sitting.h"

TEST(the_new_game_dialog_chooses_size_rules_and_level)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "\016hh"), "no boxes");
    assert_contains(sitting_type(sitting, "hjll"), "Irregular regions");
    assert_contains(sitting_type(sitting, "jjjl\r"), "6×6 jigsaw medium");
    sitting_free(sitting);
}

TEST(the_new_game_dialog_refuses_rules_that_are_not_offered)
{
    struct sitting *sitting = sitting_play(SMALL);
    assert_contains(sitting_type(sitting, "\016hjjj \r"), "New game");
    ck_assert_str_eq(sitting_cells(sitting), SMALL);
    sitting_free(sitting);
}

TEST(a_pause_hides_the_board_stops_the_clock_and_takes_no_moves)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_pass_time(sitting, 61000), "01:01");
    assert_lacks(sitting_type(sitting, "p1"), "│");
    ck_assert(app_drawn(sitting->app) == NEVER);
    sitting_pass_time(sitting, 60000);
    assert_contains(sitting_type(sitting, "p"), "01:01");
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    sitting_free(sitting);
}

TEST(an_idle_game_wakes_only_when_the_clock_changes)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_pass_time(sitting, 1300);
    ck_assert_int_eq(app_drawn(sitting->app) - sitting->app->now, 700);
    sitting_free(sitting);
}

TEST(the_help_names_every_command_that_has_a_key_and_every_variant)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting->height = 40;
    const char *screen = sitting_type(sitting, "?");
    for (enum command_id id = 0; id < COMMAND_COUNT; id++) {
        if (command_get(id)->summary != NULL && command_get(id)->keys[0] != 0) {
            assert_contains(screen, command_get(id)->summary);
        }
    }
    sitting->height = 24;
    assert_contains(sitting_type(sitting, "\033[F"), "Each cage adds up");
    assert_contains(sitting_type(sitting, "?"), "Left to place");
    sitting_free(sitting);
}

static const char *const quitters[] = {"q", "\003", "mq", "?q", "pq", "S\003", "iq"};

TEST_EACH(quitting_asks_nothing_wherever_the_player_is, COUNT_OF(quitters))
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, quitters[_i]);
    ck_assert(sitting->app->quitting);
    sitting_free(sitting);
}

TEST(the_saved_games_open_and_can_be_deleted)
{
    sitting_free(sitting_play(SMALL));
    sitting_free(sitting_play(JIGSAW));
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_choose(sitting, "Saved games"), "6×6 jigsaw");
    assert_contains(sitting_type(sitting, "\033[3~"), "on the board");
    assert_lacks(sitting_type(sitting, "j\033[3~y"), "6×6 jigsaw");
    sitting_click_text(sitting, "4×4");
    ck_assert_str_eq(sitting_cells(sitting), SMALL);
    sitting_free(sitting);
}

TEST(the_daily_puzzle_is_the_same_game_when_opened_again)
{
    struct sitting *sitting = sitting_play(SMALL);
    assert_contains(sitting_choose(sitting, "Daily puzzle"), "Daily 2");
    sitting_type(sitting, "!-");
    sitting_choose(sitting, "Daily puzzle");
    ck_assert_int_eq(saved_game_hints(sitting_game(sitting)), 1);
    sitting_free(sitting);
}

TEST(a_finish_stops_the_clock_names_a_best_time_and_offers_another)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_pass_time(sitting, 300000);
    sitting_solve(sitting, 0);
    sitting_pass_time(sitting, 300);
    sitting_pass_time(sitting, 9000);
    assert_contains(sitting_screen(sitting), "★ ★ ★");
    assert_contains(sitting_panel(sitting), "Time 05:00");
    ck_assert(app_drawn(sitting->app) == NEVER);
    assert_contains(sitting_type(sitting, "\r"), "Left to place");
    sitting_pass_time(sitting, 200000);
    sitting_solve(sitting, 0);
    assert_contains(sitting_panel(sitting), "A new best time");
    sitting_free(sitting);
}

TEST(a_killer_has_no_givens_unless_easy_is_asked_for)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "\016jjj \r"), "killer medium");
    ck_assert_int_eq(puzzle_given_count(&sitting_game(sitting)->game.puzzle), 0);
    assert_contains(sitting_type(sitting, "\016jjjjh\r"), "killer easy");
    sitting_free(sitting);
}

TEST(every_key_is_on_the_helps_first_screen)
{
    struct sitting *sitting = sitting_play(EASY);
    const char *screen = sitting_type(sitting, "?");
    for (enum command_id id = 0; id < COMMAND_COUNT; id++) {
        const struct game_command *command = command_get(id);
        if (command->summary != NULL && sitting->app->keymap.keys[id][0] != 0) {
            assert_contains(screen, command->summary);
        }
    }
    sitting_free(sitting);
}

TEST(a_page_offers_to_scroll_only_while_it_overflows)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "?"), "Up/Down scroll");
    sitting->height = 60;
    assert_lacks(sitting_screen(sitting), "Up/Down scroll");
    sitting_free(sitting);
}

TEST(a_small_terminal_gets_whole_dialogs_and_whole_key_names)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting->width = 40;
    sitting->height = 12;
    assert_contains(sitting_type(sitting, "m"), "\n│ Daily puzzle ");
    assert_contains(sitting_type(sitting, "\r"), "│ Start ");
    sitting_type(sitting, "\033");
    assert_contains(sitting_type(sitting, "ii"), "i fill r1c1");
    assert_contains(sitting_solve(sitting, 0), "Ctrl-N new");
    sitting_free(sitting);
}
