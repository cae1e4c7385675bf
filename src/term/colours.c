#include "term/colours.h"

#include <curses.h>

#include "core/values.h"

enum { DIRECT_COLOURS = 1 << 24, CUBE_START = 16, GREYS_START = 232 };

void colours_start(struct colours *colours)
{
    start_color();
    colours->has_default = use_default_colors() == OK;
    colours->count = 0;
}

static int cube_level(int step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

/* A direct-colour terminal takes numbers from 8 up as RGB, and not as places in the palette. */
static int terminal_colour(const struct colours *colours, int colour, int fallback)
{
    if (colour == COLOUR_TERMINAL) {
        return colours->has_default ? colour : fallback;
    }
    if (COLORS < DIRECT_COLOURS) {
        return colour;
    }
    if (colour >= GREYS_START) {
        return (8 + 10 * (colour - GREYS_START)) * 0x010101;
    }
    const int cube = colour - CUBE_START;
    return cube < 0
               ? colour % 8
               : cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 | cube_level(cube % 6);
}

short colours_pair(struct colours *colours, struct style style)
{
    for (int i = 0; i < colours->count; i++) {
        if (colours->pairs[i].foreground == style.foreground &&
            colours->pairs[i].background == style.background) {
            return (short)(i + 1);
        }
    }
    /* Only trying theme after theme uses them all up; the next frame then starts afresh. */
    if (colours->count == int_min(PAIRS_MAX, COLOR_PAIRS - 1)) {
        colours->count = 0;
    }
    colours->pairs[colours->count].foreground = style.foreground;
    colours->pairs[colours->count++].background = style.background;
    init_extended_pair(colours->count, terminal_colour(colours, style.foreground, COLOR_WHITE),
                       terminal_colour(colours, style.background, COLOR_BLACK));
    return (short)colours->count;
}
