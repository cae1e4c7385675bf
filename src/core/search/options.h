/* What each cell can still hold during a search, with a trail that takes removals back. */
#ifndef CORE_SEARCH_OPTIONS_H
#define CORE_SEARCH_OPTIONS_H

#include "core/geometry.h"

struct options {
    const struct geometry *geometry;
    uint64_t work;                   /* steps taken; the search moves them to its budget */
    uint8_t cells[CELLS_MAX];        /* the values that have left their peers */
    value_set candidates[CELLS_MAX]; /* a filled cell keeps its value */
    /* Bit i of places[house][value - 1] or of shared[house][other] stands for the house's cell i:
     * it has that candidate, or lies in the other house too. */
    uint32_t places[HOUSES_MAX][BOARD_SIZE_MAX];
    uint32_t shared[HOUSES_MAX][HOUSES_MAX];
    /* How often a cell has run out of values, or a value out of places. */
    uint32_t cell_failures[CELLS_MAX];
    uint32_t place_failures[HOUSES_MAX][BOARD_SIZE_MAX];
    int trail_length;
    int followed; /* the removals before this one have had their consequences */
    struct candidate trail[CELLS_MAX * BOARD_SIZE_MAX];
};

/* False if `cells` plainly has no solution. Call options_propagate next. */
bool options_init(struct options *options, const struct geometry *geometry, const uint8_t *cells);

/* Removes those of the values that the cell still has. */
void options_remove(struct options *options, int cell, value_set values);

/* Removes a value from all but the given places of a house. */
void options_keep_places(struct options *options, int house, int value, uint32_t kept);

/* Follows the removals through singles and locked candidates. False at a contradiction. */
bool options_propagate(struct options *options);

/* Goes back to a length that the trail had after options_propagate succeeded. */
void options_undo(struct options *options, int trail_length);

#endif
