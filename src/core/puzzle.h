/* A puzzle as a plain value. Cells are numbered from 0, row by row. */
#ifndef CORE_PUZZLE_H
#define CORE_PUZZLE_H

#include "core/rules.h"

enum { NO_CAGE = -1 };

struct puzzle {
    struct rules rules;
    uint8_t cells[CELLS_MAX];     /* the givens; 0 is empty */
    uint8_t region_of[CELLS_MAX]; /* box or jigsaw region, from 0 by first appearance */
    int16_t cage_of[CELLS_MAX];   /* from 0, or NO_CAGE; a cage has at most `size` cells */
    uint16_t cage_sum[CELLS_MAX];
    int cage_count;
};

/* No givens and no cages. Boxes are filled in; jigsaw regions are left to the caller. */
void puzzle_init(struct puzzle *puzzle, const struct rules *rules);

/* The same, with givens from a symbol for each cell. They are not checked. */
void puzzle_init_from(struct puzzle *puzzle, const struct rules *rules, const char *symbols);

/* Numbers the regions by first appearance again, after they have moved. */
void puzzle_renumber_regions(struct puzzle *puzzle);

bool puzzle_equal(const struct puzzle *a, const struct puzzle *b);
int puzzle_given_count(const struct puzzle *puzzle);

struct cell_name {
    char text[sizeof "r25c25"];
};

/* As in r5c3. */
struct cell_name cell_name(int size, int cell);

#endif
