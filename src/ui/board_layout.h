/* Where the cells, lines and labels of a board go, at each zoom. */
#ifndef UI_BOARD_LAYOUT_H
#define UI_BOARD_LAYOUT_H

#include "core/rules.h"

struct cell_size {
    int width, height;
    bool ruled; /* there is room for a line between any two cells, and not only between boxes */
};

/* Notes in fixed places; without room for that, `columns` is 0 and they are listed. */
struct note_grid {
    int columns, rows;
    int pitch;  /* from one note to the next */
    int digits; /* of the widest value */
};

struct board_layout {
    struct cell_size cell;
    struct note_grid notes;
    int size;
    int label_width;
    int width, height;     /* with labels and frame */
    int x[BOARD_SIZE_MAX]; /* of each column */
    int y[BOARD_SIZE_MAX];
    int line_x[BOARD_SIZE_MAX + 1]; /* of the line before each column, or NO_LINE */
    int line_y[BOARD_SIZE_MAX + 1];
};

enum { NO_LINE = -1, ZOOMS_MAX = 16 };

/* Lists the layouts that fit, largest first, and returns how many. If none does, lists the
 * smallest, which has to scroll. */
int board_layouts(const struct rules *rules, bool numbers, int width, int height,
                  struct board_layout layouts[ZOOMS_MAX]);

#endif
