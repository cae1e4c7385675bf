#include "term/capabilities.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "core/i18n.h"
#include "core/values.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

static bool environment_asks_for_utf8(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *value = variable(names[i]);
        if (value[0] != '\0') {
            return strstr(value, "UTF") != NULL || strstr(value, "utf") != NULL;
        }
    }
    return false;
}

void capabilities_set_locale(void)
{
    /* A locale that is named and not installed, as is usual over ssh, still tells of UTF-8. */
    if (setlocale(LC_CTYPE, "") == NULL && environment_asks_for_utf8()) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    setlocale(LC_MESSAGES, "");
}

bool capabilities_check(struct error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return FAIL(error, _("the game needs a terminal; see 'sudoku --help' for scripts"));
    }
    int status = 0;
    if (variable("TERM")[0] == '\0' || setupterm(NULL, STDOUT_FILENO, &status) != OK) {
        return FAIL(error, _("the terminal type '%s' is unknown: set TERM"), variable("TERM"));
    }
    const bool can_draw = cursor_address != NULL;
    del_curterm(cur_term);
    return can_draw ||
           FAIL(error, _("the terminal type '%s' cannot draw a board: set TERM"), variable("TERM"));
}

struct look capabilities_look(void)
{
    struct look look = {GLYPHS_ASCII, PALETTE_MONO};
    const char *type = variable("TERM");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        const bool few_glyphs = strncmp(type, "linux", 5) == 0 || strncmp(type, "vt", 2) == 0;
        look.glyphs = few_glyphs ? GLYPHS_CONSOLE : GLYPHS_FULL;
    }
    if (variable("NO_COLOR")[0] == '\0' && has_colors() && max_colors >= 8) {
        look.palette = max_colors >= 256 ? PALETTE_256 : PALETTE_8;
    }
    return look;
}

bool capabilities_say_light(void)
{
    const char *background = strrchr(variable("COLORFGBG"), ';');
    return background != NULL && (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0);
}
