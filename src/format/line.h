/* A puzzle on one line: [RULES:]CELLS[:REGIONS][:CAGES]. */
#ifndef FORMAT_LINE_H
#define FORMAT_LINE_H

#include "core/puzzle.h"
#include "core/text.h"

/* Reads exactly that form. Regions and cages are checked, so the result is safe to give to
 * geometry_new; givens may clash. */
bool line_parse(const char *line, size_t length, struct puzzle *puzzle, struct error *error);

/* Appends the puzzle with `cells` as its CELLS, and no line end. */
void line_write(struct text *out, const struct puzzle *puzzle, const uint8_t *cells);

#endif
