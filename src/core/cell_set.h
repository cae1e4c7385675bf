/* A set of cells of any board. Zero-initialise it for the empty set. */
#ifndef CORE_CELL_SET_H
#define CORE_CELL_SET_H

#include "core/values.h"

enum { CELL_SET_WORDS = (CELLS_MAX + 63) / 64 };

struct cell_set {
    uint64_t words[CELL_SET_WORDS];
};

static inline bool cell_set_has(const struct cell_set *set, int cell)
{
    return (set->words[cell >> 6] >> (cell & 63)) & 1;
}

static inline void cell_set_add(struct cell_set *set, int cell)
{
    set->words[cell >> 6] |= (uint64_t)1 << (cell & 63);
}

static inline void cell_set_remove(struct cell_set *set, int cell)
{
    set->words[cell >> 6] &= ~((uint64_t)1 << (cell & 63));
}

static inline int cell_set_count(const struct cell_set *set)
{
    int count = 0;
    for (int word = 0; word < CELL_SET_WORDS; word++) {
        count += bits_count(set->words[word]);
    }
    return count;
}

#endif
