#include "app/settings/config.h"
#include "support/terminal.h"
#include "ui/rgb.h"

enum { DARK_PAGE = 233, LIGHT_PAGE = 231 };

static struct style style_of(const struct sitting *sitting, enum palette palette, enum role role)
{
    return sitting->app->theme.styles[palette][role];
}

static int page_colour(const struct sitting *sitting)
{
    return style_of(sitting, PALETTE_256, ROLE_PAGE).background;
}

static const char *change(struct sitting *sitting, const char *keys)
{
    sitting_choose(sitting, "Settings");
    sitting_type(sitting, keys);
    return sitting_type(sitting, "\033");
}

TEST(the_theme_changes_at_once_and_is_remembered)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_contains(sitting_choose(sitting, "Settings"), "auto");
    assert_contains(sitting_type(sitting, "ll"), "light");
    ck_assert_int_eq(page_colour(sitting), LIGHT_PAGE);
    sitting = config_restart(sitting, NULL);
    ck_assert_int_eq(page_colour(sitting), LIGHT_PAGE);
    change(sitting, "hh");
    sitting = config_restart(sitting, NULL);
    ck_assert_int_eq(page_colour(sitting), DARK_PAGE);
    sitting_free(sitting);
}

TEST(each_setting_takes_effect_and_is_remembered)
{
    struct sitting *sitting = sitting_play(EASY);
    assert_lacks(change(sitting, "j\rjljlljljl"), "│");
    ck_assert(sitting->app->play.numbers);
    assert_contains(sitting_type(sitting, "\016"), "hard");
    sitting = config_restart(sitting, NULL);
    const struct settings *settings = &sitting->app->settings;
    ck_assert(settings->ascii && sitting->app->play.numbers && !settings->clear_notes);
    ck_assert_int_eq(sitting_game(sitting)->check, CHECK_SOLUTION);
    assert_contains(sitting_type(sitting, "\016"), "hard");
    sitting_free(sitting);
}

TEST(whichever_changed_a_setting_last_wins)
{
    config_write("config.ini", "level = hard\n");
    struct sitting *sitting = sitting_play(EASY);
    change(sitting, "jjjl");
    sitting = config_restart(sitting, "ascii = on\nlevel = hard\n");
    ck_assert_int_eq(sitting->app->settings.level, LEVEL_EXPERT);
    sitting = config_restart(sitting, "level = medium\n");
    ck_assert_int_eq(sitting->app->settings.level, LEVEL_MEDIUM);
    sitting_free(sitting);
}

TEST(flags_for_one_sitting_are_not_remembered)
{
    config_write("config.ini", "settings = F2\n");
    struct terminal *terminal = terminal_game("play", EASY, "--ascii", "--check", "off");
    assert_shows(terminal, "check: off");
    terminal_type(terminal, "\033OQlljjjlq");
    ck_assert_int_eq(terminal_wait(terminal), 0);
    terminal_free(terminal);
    struct sitting *sitting = sitting_new();
    const struct settings *settings = &sitting->app->settings;
    ck_assert_str_eq(settings->theme, "light");
    ck_assert(settings->level == LEVEL_MEDIUM && !settings->ascii &&
              settings->check == CHECK_RULES);
    sitting_free(sitting);
}

TEST(a_choice_that_cannot_be_stored_still_applies_and_says_so)
{
    setenv("XDG_DATA_HOME", "/dev/null", 1);
    struct sitting *sitting = sitting_play(EASY);
    sitting_choose(sitting, "Settings");
    assert_contains(sitting_type(sitting, "ll"), "Not saved:");
    ck_assert_int_eq(page_colour(sitting), LIGHT_PAGE);
    sitting_free(sitting);
}

TEST(bad_lines_of_a_windows_file_are_named_and_the_rest_applies)
{
    config_write("config.ini", "\xEF\xBB\xBF[Settings]\r\nTheme = Light\r\nlevel = silly\r\n"
                               "check = off\r\n[keys]\r\nundo = 5\r\nhint = F5\r\n");
    struct sitting *sitting = sitting_resume();
    assert_contains(sitting_panel(sitting), "config.ini:3: level cannot be 'silly'");
    assert_contains(sitting_panel(sitting), "config.ini:6: '5' types a value");
    const char *screen = sitting_screen(sitting);
    assert_contains(screen, "check: off");
    assert_contains(screen, "F5 hint  u undo");
    ck_assert_int_eq(page_colour(sitting), LIGHT_PAGE);
    sitting_free(sitting);
}

TEST(bad_lines_past_the_first_few_are_counted)
{
    config_write("config.ini", "?\n?\n?\n?\n?\n?\n?\n?\n?\n?\n");
    struct sitting *sitting = sitting_resume();
    assert_contains(sitting->app->message.text.bytes, "More bad lines: 2.");
    sitting_free(sitting);
}

TEST(a_players_theme_is_listed_and_builds_on_its_base)
{
    config_write("themes/Sea.ini",
                 "base = light\r\n[256]\r\nentry = #ff8700 on #005 bold\r\n"
                 "note = #12345\r\ngiven = #303030 ; grey\r\n[8]\r\nentry = #00c0c0\r\n");
    struct sitting *sitting = sitting_play(EASY);
    sitting_choose(sitting, "Settings");
    const char *screen = sitting_type(sitting, "h");
    assert_contains(screen, "Sea");
    assert_contains(screen, "Sea.ini:4: '#12345'");
    sitting = config_restart(sitting, NULL);
    const struct style entry = style_of(sitting, PALETTE_256, ROLE_ENTRY);
    ck_assert(entry.foreground == 208 && entry.background == 17);
    ck_assert_uint_eq(entry.attributes, ATTRIBUTE_BOLD);
    ck_assert_int_eq(style_of(sitting, PALETTE_256, ROLE_GIVEN).foreground, 236);
    ck_assert_int_eq(style_of(sitting, PALETTE_8, ROLE_ENTRY).foreground, 6);
    ck_assert_int_eq(page_colour(sitting), LIGHT_PAGE);
    sitting_free(sitting);
}

TEST(an_unknown_theme_is_named)
{
    config_write("config.ini", "theme = plaid\n");
    struct sitting *sitting = sitting_resume();
    assert_contains(sitting_panel(sitting), "config.ini:1: there is no theme called 'plaid'");
    ck_assert_int_eq(page_colour(sitting), DARK_PAGE);
    sitting_free(sitting);
}

TEST(each_colour_is_its_own_nearest)
{
    for (int colour = RGB_CUBE_START; colour < 256; colour++) {
        ck_assert_int_eq(rgb_nearest_of_256(rgb_of_colour(colour)), colour);
    }
}
