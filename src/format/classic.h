/* The fast way through plain classic 9x9 lines and matrices.
 * It reads them just as the general way would. */
#ifndef FORMAT_CLASSIC_H
#define FORMAT_CLASSIC_H

#include <stdint.h>

#include "format/span.h"

/* If `text`, which a NUL follows, starts with a whole line of 81 cells and perhaps a name or a
 * solution, fills `cells` and returns the line's length with its end. Else returns 0. */
size_t classic_take_line(struct span text, uint8_t *cells);

enum { CLASSIC_MATRIX_LINES = 10 };

/* The same for nine rows as the matrix form writes them, and the blank line after them. */
size_t classic_take_matrix(struct span text, uint8_t *cells);

#endif
