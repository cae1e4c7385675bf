#include "term/display.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/i18n.h"
#include "core/memory.h"
#include "term/capabilities.h"
#include "term/colours.h"

/* Bracketed paste, and the mouse with drags in the SGR encoding. */
static const char modes_on[] = "\033[?2004h\033[?1000h\033[?1002h\033[?1006h";
static const char modes_off[] = "\033[?1006l\033[?1002l\033[?1000l\033[?2004l";
static const char ask_background[] = "\033]11;?\033\\";

struct display {
    SCREEN *screen;
    struct look look;
    struct colours colours;
};

static void send(const char *bytes)
{
    fputs(bytes, stdout);
    fflush(stdout);
}

static void take_size(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
    }
}

struct display *display_open(struct error *error)
{
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (screen == NULL) {
        error_set(error, _("the terminal cannot be set up"));
        return NULL;
    }
    struct display *display = memory_new(1, sizeof *display);
    display->screen = screen;
    display->look = capabilities_look();
    /* Raw, so that Ctrl-C and Ctrl-Z come in their turn and are harmless inside a paste. */
    raw();
    noecho();
    nonl();
    typeahead(-1);
    curs_set(0);
    take_size();
    send(modes_on);
    if (display->look.palette != PALETTE_MONO) {
        colours_start(&display->colours);
    }
    if (display->look.palette == PALETTE_256) {
        send(ask_background);
    }
    return display;
}

void display_leave(struct display *display)
{
    (void)display;
    send(modes_off);
    endwin();
}

void display_enter(struct display *display)
{
    /* The shell may have changed its modes meanwhile, and it should get those back. */
    def_shell_mode();
    display_refit(display);
}

void display_close(struct display *display)
{
    display_leave(display);
    delscreen(display->screen);
    free(display);
}

void display_refit(struct display *display)
{
    (void)display;
    reset_prog_mode();
    send(modes_on);
    take_size();
    clearok(curscr, TRUE);
}

static attr_t curses_attributes(unsigned attributes)
{
    return ((attributes & ATTRIBUTE_BOLD) != 0 ? A_BOLD : 0) |
           ((attributes & ATTRIBUTE_UNDERLINE) != 0 ? A_UNDERLINE : 0) |
           ((attributes & ATTRIBUTE_REVERSE) != 0 ? A_REVERSE : 0);
}

static void show_row(struct display *display, const struct theme *theme, const struct glyph *glyphs,
                     int width, cchar_t *row)
{
    const enum palette palette = display->look.palette;
    struct style style = {0};
    short pair = 0;
    int count = 0;
    for (int x = 0; x < width; x++) {
        const struct glyph *glyph = &glyphs[x];
        if (x == 0 || glyph->ink != glyph[-1].ink || glyph->paper != glyph[-1].paper) {
            style = theme_style(theme, palette, glyph->ink, glyph->paper);
            pair = palette == PALETTE_MONO ? 0 : colours_pair(&display->colours, style);
        }
        if (glyph->character != 0) {
            setcchar(&row[count++], (const wchar_t[]){(wchar_t)glyph->character, 0},
                     curses_attributes(style.attributes), pair, NULL);
        }
    }
    add_wchnstr(row, count);
}

void display_show(struct display *display, struct app *app)
{
    const struct canvas *canvas = app_draw(app, COLS, LINES, display->look);
    cchar_t *row = memory_new(canvas->width, sizeof *row);
    for (int y = 0; y < canvas->height; y++) {
        move(y, 0);
        show_row(display, &app->theme, canvas_at(canvas, 0, y), canvas->width, row);
    }
    free(row);
    move(canvas->focus_y, canvas->focus_x);
    refresh();
}
