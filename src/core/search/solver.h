/* The general solver, for any rules. */
#ifndef CORE_SEARCH_SOLVER_H
#define CORE_SEARCH_SOLVER_H

#include "core/budget.h"
#include "core/geometry.h"

struct solutions {
    uint64_t count;
    uint8_t first[CELLS_MAX];  /* if count >= 1 */
    uint8_t second[CELLS_MAX]; /* if count >= 2 */
};

/* Counts the ways to complete `cells`, stopping at limit. Values that clash give none. If the
 * budget ends, `found` holds what was found by then. */
enum search_result solver_count(const struct geometry *geometry, const uint8_t *cells,
                                uint64_t limit, struct budget *budget, struct solutions *found);

#endif
