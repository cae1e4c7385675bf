/* Draws one board: its lines, shading, cages and values. */
#ifndef PRINT_BOARD_H
#define PRINT_BOARD_H

#include "print/drawing.h"
#include "print/job.h"

/* `frame` is square. */
void board_draw(struct drawing *drawing, const struct job_board *board, struct area frame);

#endif
