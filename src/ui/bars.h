/* The title bar on the first row and the key bar on the last. */
#ifndef UI_BARS_H
#define UI_BARS_H

#include "ui/flow.h"

enum { KEY_BAR_MAX = 10 };

struct title_bar {
    struct label title;
    struct label brief;  /* stands in for the title where there is no room for bars */
    struct label status; /* dropped first when room is short */
    struct label mode;
    struct label alert;
    struct label clock;
};

struct key_bar {
    struct key_help keys[KEY_BAR_MAX];
    int count;
    int kept; /* how many of the last keys stay when room is short; at least one does */
};

void key_bar_add(struct key_bar *bar, struct key_help key);

void title_bar_draw(struct canvas *canvas, const struct title_bar *bar);

void key_bar_draw(struct canvas *canvas, const struct key_bar *bar);

#endif
