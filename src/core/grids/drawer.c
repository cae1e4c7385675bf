#include "core/grids/drawer.h"

#include <string.h>

#include "core/search/fill.h"

void drawer_init(struct drawer *drawer, const struct rules *rules)
{
    puzzle_init(&drawer->board, rules);
    drawer->geometry = rules->regions != REGIONS_JIGSAW ? geometry_new(&drawer->board) : NULL;
    drawer->stocked = 0;
}

void drawer_free(struct drawer *drawer)
{
    geometry_free(drawer->geometry);
}

/* The boxes on the diagonal share no line, so any order of values in each is free of clashes. */
static void shuffle_diagonal_boxes(const struct geometry *geometry, struct rng *rng, uint8_t *cells)
{
    uint8_t values[LANES_SIZE] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (int box = 0; box < LANES_SIZE; box += 4) {
        const struct house *house = &geometry->houses[geometry->first_house[HOUSE_BOX] + box];
        rng_shuffle(rng, values, LANES_SIZE, sizeof *values);
        for (int i = 0; i < LANES_SIZE; i++) {
            cells[house->cells[i]] = values[i];
        }
    }
}

static void restock(struct drawer *drawer, struct rng *rng)
{
    uint8_t starts[DRAWER_STOCK][LANES_CELLS] = {{0}};
    for (int i = 0; i < DRAWER_STOCK; i++) {
        shuffle_diagonal_boxes(drawer->geometry, rng, starts[i]);
    }
    uint64_t counts[DRAWER_STOCK];
    const struct lanes_batch batch = {
        .count = DRAWER_STOCK,
        .puzzles = (uint8_t *)starts,
        .limit = 1,
        .counts = counts,
        .solutions = (uint8_t *)drawer->stock,
    };
    lanes_solve(lanes_best_path(), &batch);
    for (int i = 0; i < DRAWER_STOCK; i++) {
        if (counts[i] == 1) {
            memmove(drawer->stock[drawer->stocked++], drawer->stock[i], LANES_CELLS);
        }
    }
}

bool drawer_next(struct drawer *drawer, struct rng *rng, struct budget *budget, uint8_t *grid)
{
    const struct rules rules = drawer->board.rules;
    if (rules.regions == REGIONS_JIGSAW) {
        geometry_free(drawer->geometry);
        drawer->geometry = fill_new_board(&rules, rng, budget, &drawer->board, grid);
        return drawer->geometry != NULL;
    }
    if (rules.size != LANES_SIZE || !rules_are_classic(&rules)) {
        return fill_grid(drawer->geometry, rng, budget, grid);
    }
    while (drawer->stocked == 0) {
        restock(drawer, rng);
    }
    memcpy(grid, drawer->stock[--drawer->stocked], LANES_CELLS);
    return true;
}
