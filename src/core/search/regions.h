/* Random jigsaw regions. */
#ifndef CORE_SEARCH_REGIONS_H
#define CORE_SEARCH_REGIONS_H

#include "core/puzzle.h"
#include "core/rng.h"

/* Cuts the board into connected regions of `size` cells, none of them a rectangle. They may have
 * no grid: fill_new_board draws until they do. */
void regions_draw(struct puzzle *puzzle, struct rng *rng);

#endif
