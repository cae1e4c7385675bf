/* Draws the inside of one cell. */
#ifndef UI_BOARD_CELL_H
#define UI_BOARD_CELL_H

#include "ui/board_layout.h"
#include "ui/board_view.h"
#include "ui/canvas.h"

void board_cell_draw(struct canvas *canvas, const struct board_layout *layout,
                     const struct board_view *view, int cell);

/* The cell's background, leaving the cursor aside. */
enum role board_cell_paper(const struct board_layout *layout, const struct board_view *view,
                           int cell);

/* How a heat from 1 shows: by its paper, and by a mark for those who see no colour. */
enum role board_heat_paper(int heat);
uint32_t board_heat_mark(struct look look, int heat);

#endif
