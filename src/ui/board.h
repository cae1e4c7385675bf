/* Draws a board with its row and column numbers into an area, scrolling if it is too large. */
#ifndef UI_BOARD_H
#define UI_BOARD_H

#include "ui/board_cell.h"

/* How far the board is scrolled. Keep it between frames, so that it moves only when it must. */
struct scroll {
    int x, y;
};

void board_draw(struct canvas *canvas, struct rect area, const struct board_layout *layout,
                const struct board_view *view, struct scroll *scroll);

#endif
