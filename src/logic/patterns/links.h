/* The strong links of one value: houses whose places for it fall into two groups, so that it is
 * in one or the other. A group is one place, or several that share another house. */
#ifndef LOGIC_PATTERNS_LINKS_H
#define LOGIC_PATTERNS_LINKS_H

#include "logic/position.h"

struct link_end {
    struct cell_set cells;
    struct cell_set targets; /* the value's places that see all of the cells */
    uint64_t houses[2];      /* a bit for each house that holds all of the cells */
};
_Static_assert(HOUSES_MAX <= 128, "a link's end has a bit for each house");

struct link {
    int house;
    bool grouped;
    struct cell_set cells;
    struct link_end ends[2];
};

struct link_list {
    struct link *items;
    size_t count, capacity;
};

/* Replaces what the list held. */
void links_find(const struct position *position, int value, struct link_list *links);

/* True if both lie in one house, so that the value is in at most one of them. */
static inline bool link_ends_join(const struct link_end *a, const struct link_end *b)
{
    return ((a->houses[0] & b->houses[0]) | (a->houses[1] & b->houses[1])) != 0;
}

#endif
