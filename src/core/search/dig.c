#include "core/search/dig.h"

#include <string.h>

static int list_holes(const struct dig *dig, const uint8_t *cells, struct hole *holes)
{
    int count = 0;
    for (int cell = 0; cell < dig->size * dig->size; cell++) {
        const int partner = symmetry_partner(dig->symmetry, dig->size, cell);
        if (cells[cell] != 0 && partner >= cell) {
            holes[count++] = (struct hole){.count = partner == cell ? 1 : 2,
                                           .cells = {cell, partner},
                                           .values = {cells[cell], cells[partner]}};
        }
    }
    return count;
}

static void fill_hole(uint8_t *cells, const struct hole *hole)
{
    cells[hole->cells[0]] = hole->values[0];
    cells[hole->cells[1]] = hole->values[1];
}

void dig_cells(const struct dig *dig, uint8_t *cells, struct rng *rng)
{
    struct hole holes[CELLS_MAX];
    const int count = list_holes(dig, cells, holes);
    rng_shuffle(rng, holes, count, sizeof holes[0]);
    int givens = 0;
    for (int i = 0; i < count; i++) {
        givens += holes[i].count;
    }
    enum dig_verdict verdict = DIG_REFUSE;
    for (int i = 0; i < count && verdict != DIG_ACCEPT_AND_STOP; i++) {
        const struct hole *hole = &holes[i];
        if (givens - hole->count < dig->fewest_givens) {
            continue;
        }
        cells[hole->cells[0]] = cells[hole->cells[1]] = 0;
        verdict = dig->judge(dig->context, cells, hole);
        if (verdict == DIG_REFUSE) {
            fill_hole(cells, hole);
        } else {
            givens -= hole->count;
        }
    }
}

void dig_put_back(const struct dig *dig, uint8_t *cells, const uint8_t *solution, int count,
                  struct rng *rng)
{
    uint8_t missing[CELLS_MAX] = {0};
    for (int cell = 0; cell < dig->size * dig->size; cell++) {
        missing[cell] = cells[cell] == 0 ? solution[cell] : 0;
    }
    struct hole holes[CELLS_MAX];
    for (int left = list_holes(dig, missing, holes); left > 0 && count > 0;) {
        struct hole *hole = &holes[rng_below(rng, left)];
        fill_hole(cells, hole);
        count -= hole->count;
        *hole = holes[--left];
    }
}

/* A second solution must differ in the hole: in its first cell, or else in its second. */
enum uniqueness dig_uniqueness(const struct geometry *geometry, const uint8_t *cells,
                               const struct hole *hole, struct budget *budget)
{
    uint8_t known[CELLS_MAX];
    memcpy(known, cells, geometry->cell_count);
    for (int i = 0; i < hole->count; i++) {
        struct solutions others;
        if (solver_find_without(geometry, known, hole->cells[i], hole->values[i], budget,
                                &others) != SEARCH_FINISHED) {
            return UNIQUENESS_UNKNOWN;
        }
        if (others.count > 0) {
            return UNIQUENESS_LOST;
        }
        known[hole->cells[i]] = hole->values[i];
    }
    return UNIQUENESS_KEPT;
}
