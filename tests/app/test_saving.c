#include "support/sitting.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "app/play/games.h"
#include "support/process.h"

static const char database[] = ".local/share/sudoku/sudoku.db";

static struct saved_game stored(void)
{
    struct saved_game saved = {0};
    struct store *store = store_open(STORE_READ_ONLY);
    store_load_last(store, &saved, NULL);
    store_close(store);
    return saved;
}

TEST(a_move_and_a_note_are_in_the_save_once_they_are_drawn)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "1l\0337");
    struct saved_game saved = stored();
    ck_assert_int_eq(saved.game.cells[0].value, 1);
    ck_assert_uint_eq(saved.game.cells[1].notes, values_only(7));
    saved_game_free(&saved);
    sitting_free(sitting);
}

TEST(a_new_game_is_saved_straight_after_it_is_first_drawn)
{
    struct sitting *sitting = sitting_new();
    games_resume(sitting->app);
    while (!play_is_open(sitting->app)) {
        app_tick(sitting->app, 0);
    }
    app_draw(sitting->app, 80, 24, sitting->look);
    ck_assert_int_eq(stored().id, 0);
    app_drawn(sitting->app);
    struct saved_game saved = stored();
    ck_assert_int_eq(saved.id, 1);
    ck_assert_int_eq(saved.level, LEVEL_EASY);
    saved_game_free(&saved);
    sitting_free(sitting);
}

TEST(a_resumed_game_has_its_clock_its_check_and_its_undo_history)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_type(sitting, "1l8uv");
    sitting_pass_time(sitting, 7000);
    sitting_free(sitting);
    sitting = sitting_resume();
    assert_contains(sitting_screen(sitting), "check: off   00:07");
    sitting_type(sitting, "r");
    ck_assert_mem_eq(sitting_cells(sitting), "182", 3);
    sitting_type(sitting, "uu");
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    sitting_free(sitting);
}

TEST(a_finished_game_is_not_resumed)
{
    sitting_free(sitting_play(EASY));
    struct sitting *sitting = sitting_play(SMALL);
    sitting_solve(sitting, 0);
    sitting_free(sitting);
    sitting = sitting_resume();
    ck_assert_str_eq(sitting_cells(sitting), EASY);
    sitting_free(sitting);
}

TEST(two_instances_on_one_game_keep_each_others_moves)
{
    struct sitting *first = sitting_play(EASY);
    struct sitting *second = sitting_resume();
    sitting_type(first, "1");
    sitting_type(second, "l8");
    sitting_type(first, "lll6");
    sitting_free(first);
    sitting_free(second);
    first = sitting_resume();
    ck_assert_mem_eq(sitting_cells(first), "1826", 4);
    sitting_free(first);
}

TEST(time_suspended_is_not_the_players)
{
    struct sitting *sitting = sitting_play(EASY);
    sitting_pass_time(sitting, 5000);
    app_suspend(sitting->app);
    app_continue(sitting->app, sitting->app->now + 600000);
    assert_contains(sitting_pass_time(sitting, 1000), "00:06");
    sitting_free(sitting);
}

TEST(with_a_full_disk_the_game_plays_says_so_and_saves_again_later)
{
    struct sitting *sitting = sitting_play(EASY);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    const char *screen = sitting_type(sitting, "1l8");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(screen, "not saving");
    assert_lacks(sitting_type(sitting, "ll6"), "not saving");
    sitting_free(sitting);
    sitting = sitting_resume();
    ck_assert_mem_eq(sitting_cells(sitting), "1826", 4);
    sitting_free(sitting);
}

TEST(a_damaged_database_is_set_aside_and_the_player_is_told)
{
    sitting_free(sitting_play(EASY));
    file_write(database,
               "This is no database, but it is long enough to be taken for the start of one.");
    struct sitting *sitting = sitting_resume();
    assert_contains(sitting_panel(sitting), "damaged");
    assert_lacks(sitting_screen(sitting), "not saving");
    assert_contains(process_shell("cat .local/share/sudoku/*damaged*").out, "no database");
    sitting_free(sitting);
}

TEST(a_game_left_while_the_disk_is_full_comes_back_and_is_saved_later)
{
    struct sitting *sitting = sitting_play(EASY);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    sitting_type(sitting, "1-");
    sitting_type(sitting, "+");
    sitting_type(sitting, "l8-");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_lacks(sitting_pass_time(sitting, 1000), "not saving");
    sitting_free(sitting);
    sitting = sitting_resume();
    assert_contains(sitting_screen(sitting), "8×8");
    sitting_type(sitting, "+");
    ck_assert_mem_eq(sitting_cells(sitting), "182", 3);
    sitting_free(sitting);
}

TEST(saves_that_cannot_be_used_are_told_of_once)
{
    sitting_free(sitting_play(EASY));
    ck_assert(remove(database) == 0 && mkdir(database, 0700) == 0);
    struct sitting *sitting = sitting_resume();
    const char *said = text_string(&sitting->app->message.text);
    ck_assert_ptr_eq(strstr(said, "The game is not saving: "), said);
    sitting_free(sitting);
}
