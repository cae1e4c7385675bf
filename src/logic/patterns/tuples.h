/* The search that subsets, fish and wings share: a few of some sets that have few bits in all. */
#ifndef LOGIC_PATTERNS_TUPLES_H
#define LOGIC_PATTERNS_TUPLES_H

#include "core/budget.h"
#include "core/values.h"

struct tuple_search {
    const uint32_t *sets;
    int set_count;
    uint32_t left_out; /* bit i keeps sets[i] from being a member */
    uint32_t start;    /* bits that count as covered from the outset */
    int members;       /* how many sets to choose; may be 0 */
    int width;         /* how many bits they must cover */
    struct budget *budget;
    /* Bit i of `chosen` stands for sets[i]. Returns true to stop. */
    bool (*visit)(void *context, uint32_t chosen, uint32_t covered);
    void *context;
};

/* Visits each choice, lowest members first. A member has at least two bits. True if a visit or
 * the budget stopped it. */
bool tuples_find(const struct tuple_search *search);

#endif
