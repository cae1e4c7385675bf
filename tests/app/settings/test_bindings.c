#include "app/settings/bindings.h"
#include "app/settings/config.h"

#define DELETE "\033[3~"
#define END "\033[F"

static void open_keys_at(struct sitting *sitting, enum command_id id)
{
    screen_close_all(sitting->app);
    command_run(sitting->app, COMMAND_SETTINGS);
    sitting_type(sitting, END "\r");
    for (enum command_id row = 0; row < id; row++) {
        sitting_type(sitting, "\033[B");
    }
}

/* Types into the list of keys, with the command's row selected, and returns to the board. */
static void in_keys(struct sitting *sitting, enum command_id id, const char *keys)
{
    open_keys_at(sitting, id);
    sitting_type(sitting, keys);
    screen_close_all(sitting->app);
}

static void assert_keys(const struct sitting *sitting, enum command_id id, const char *expected)
{
    struct text names = {0};
    bindings_add_names(&names, &sitting->app->keymap, id);
    ck_assert_str_eq(text_string(&names), expected);
    text_free(&names);
}

TEST(the_key_bar_the_help_and_messages_follow_a_rebound_key)
{
    struct sitting *sitting = sitting_play(EASY);
    in_keys(sitting, COMMAND_UNDO, "\r\025");
    sitting = config_restart(sitting, NULL);
    assert_contains(sitting_type(sitting, "1uR"), "Ctrl-U undo");
    assert_contains(sitting_panel(sitting), "Ctrl-U brings your work back");
    sitting_type(sitting, "\025");
    ck_assert_int_eq(sitting_cells(sitting)[0], '1');
    assert_contains(sitting_type(sitting, "?"), "Ctrl-U");
    sitting_free(sitting);
}

TEST(keys_can_be_added_and_are_kept_whatever_their_names)
{
    struct sitting *sitting = sitting_play(EASY);
    in_keys(sitting, COMMAND_UNDO,
            "+\033z"
            "+,"
            "+é"
            "+u"
            "+ ");
    sitting = config_restart(sitting, NULL);
    assert_keys(sitting, COMMAND_UNDO, "Alt-z , é u Space");
    sitting_free(sitting);
}

TEST(a_key_is_taken_from_its_command_and_a_reset_gives_it_back)
{
    struct sitting *sitting = sitting_play(EASY);
    open_keys_at(sitting, COMMAND_UNDO);
    assert_contains(sitting_type(sitting, "\ri"), "i was taken from hint.");
    sitting = config_restart(sitting, NULL);
    assert_keys(sitting, COMMAND_UNDO, "i");
    assert_keys(sitting, COMMAND_HINT, "");
    in_keys(sitting, COMMAND_UNDO, DELETE);
    assert_keys(sitting, COMMAND_UNDO, "u");
    assert_keys(sitting, COMMAND_HINT, "i");
    sitting_free(sitting);
}

TEST(a_value_and_the_last_key_of_the_menu_are_refused)
{
    struct sitting *sitting = sitting_play(EASY);
    open_keys_at(sitting, COMMAND_UNDO);
    assert_contains(sitting_type(sitting, "\ra"), "'a' types a value");
    assert_contains(sitting_type(sitting, "m"), "'m' is the only key");
    assert_contains(sitting_type(sitting, "\033"), "add a key");
    assert_keys(sitting, COMMAND_UNDO, "u");
    sitting_free(sitting);
}

TEST(the_menu_keeps_a_key_when_a_reset_takes_its_only_one)
{
    struct sitting *sitting = sitting_play(EASY);
    in_keys(sitting, COMMAND_MENU, "\ru");
    in_keys(sitting, COMMAND_UNDO, DELETE);
    assert_keys(sitting, COMMAND_UNDO, "u");
    assert_keys(sitting, COMMAND_MENU, "m");
    sitting_free(sitting);
}

TEST_EACH(enter_still_chooses_in_lists_once_it_is_bound, 2)
{
    config_write("config.ini", _i == 0 ? "menu = m Enter\n" : "down = Enter\n");
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_type(sitting, "m\r"), "Diagonals");
    sitting_free(sitting);
}

TEST(resetting_all_returns_to_the_file)
{
    config_write("config.ini", "[keys]\nundo = Z\n");
    struct sitting *sitting = sitting_play(EASY);
    in_keys(sitting, COMMAND_UNDO, "\rUj\rY" END "\ry");
    sitting = config_restart(sitting, NULL);
    assert_keys(sitting, COMMAND_UNDO, "Z");
    assert_keys(sitting, COMMAND_REDO, "r Ctrl-R");
    sitting_free(sitting);
}

TEST(whichever_bound_a_command_last_wins)
{
    config_write("config.ini", "[keys]\nundo = Z\n");
    struct sitting *sitting = sitting_play(EASY);
    in_keys(sitting, COMMAND_UNDO, "\rU");
    sitting = config_restart(sitting, "[keys]\nundo = Z\nredo = Y\n");
    assert_keys(sitting, COMMAND_UNDO, "U");
    sitting = config_restart(sitting, "[keys]\nundo = X\n");
    assert_keys(sitting, COMMAND_UNDO, "X");
    sitting = config_restart(sitting, "[keys]\nundo = Z\n");
    assert_keys(sitting, COMMAND_UNDO, "Z");
    sitting_free(sitting);
}

TEST(a_key_that_the_file_gives_away_later_goes_there)
{
    struct sitting *sitting = sitting_play(EASY);
    in_keys(sitting, COMMAND_UNDO, "\rU");
    in_keys(sitting, COMMAND_NOTES, "\ru");
    sitting = config_restart(sitting, "[keys]\nhint = U\n");
    assert_keys(sitting, COMMAND_HINT, "U");
    assert_keys(sitting, COMMAND_UNDO, "u");
    assert_keys(sitting, COMMAND_NOTES, "n");
    sitting_free(sitting);
}

TEST(a_command_gets_its_key_back_when_the_binding_that_took_it_lapses)
{
    struct sitting *sitting = sitting_play(EASY);
    in_keys(sitting, COMMAND_UNDO, "\ri");
    sitting = config_restart(sitting, "[keys]\nundo = Z\n");
    assert_keys(sitting, COMMAND_UNDO, "Z");
    assert_keys(sitting, COMMAND_HINT, "i");
    sitting_free(sitting);
}

TEST(damaged_bindings_are_passed_over)
{
    struct sitting *sitting = sitting_play(EASY);
    ck_assert(store_write_choice(sitting->app->store, "keys",
                                 "junk\n\nundo\tu\t5\nnone\t\tZ\nhint\ti\tX\n", NULL));
    sitting = config_restart(sitting, NULL);
    assert_keys(sitting, COMMAND_UNDO, "u");
    assert_keys(sitting, COMMAND_HINT, "X");
    sitting_free(sitting);
}
