/* Draws one independently filled grid after another, the quickest way that the rules allow. */
#ifndef CORE_GRIDS_DRAWER_H
#define CORE_GRIDS_DRAWER_H

#include "core/budget.h"
#include "core/geometry.h"
#include "core/lanes/lanes.h"
#include "core/rng.h"

enum { DRAWER_STOCK = 128 };

struct drawer {
    /* Of the last grid drawn, without cages. A jigsaw's change with each grid, and its geometry is
     * NULL until there is one. */
    struct puzzle board;
    struct geometry *geometry;

    uint8_t stock[DRAWER_STOCK][LANES_CELLS]; /* classic 9x9 is filled many at a time */
    int stocked;
};

void drawer_init(struct drawer *drawer, const struct rules *rules);
void drawer_free(struct drawer *drawer);

/* False if the budget ends. */
bool drawer_next(struct drawer *drawer, struct rng *rng, struct budget *budget, uint8_t *grid);

#endif
