/* Hands out curses colour pairs as they are needed. */
#ifndef TERM_COLOURS_H
#define TERM_COLOURS_H

#include "ui/theme.h"

enum { PAIRS_MAX = 1024 };

struct colours {
    bool has_default; /* the terminal's own colours can be asked for */
    int count;
    struct {
        short foreground, background;
    } pairs[PAIRS_MAX];
};

/* Needs curses started. */
void colours_start(struct colours *colours);

short colours_pair(struct colours *colours, struct style style);

#endif
