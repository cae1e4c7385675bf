/* The strong links of one value: houses whose places for it fall into two groups, so that it is
 * in one or the other. A group is one place, or several that share another house. */
#ifndef LOGIC_PATTERNS_LINKS_H
#define LOGIC_PATTERNS_LINKS_H

#include "logic/position.h"

enum { LINKS_MAX = 4, NO_ENTRY = -1 };

struct link_end {
    struct cell_set cells;
    /* targets[0] has the value's places that see all of the cells; targets[n] has those of every
     * end that n more links lead to. */
    struct cell_set targets[LINKS_MAX - 1];
    int house_count;
    uint8_t houses[CELL_HOUSES_MAX]; /* those that hold all of the cells, the link's own aside */
};

struct link {
    int house;
    bool grouped;
    struct cell_set cells;
    struct link_end ends[2];
};

/* An end of a link, in the list of those that lie in one house. */
struct link_entry {
    int link, side;
    int next; /* or NO_ENTRY */
};

/* Zero-initialise it, and release it with link_graph_free. */
struct link_graph {
    struct {
        struct link *items;
        size_t count, capacity;
    } links;
    struct {
        struct link_entry *items;
        size_t count, capacity;
    } entries;
    int first_entry[HOUSES_MAX]; /* or NO_ENTRY */
};

/* Replaces what the graph held. The targets reach as far as a walk of `length` links goes after its
 * second. */
void link_graph_build(struct link_graph *graph, const struct position *position, int value,
                      int length);
void link_graph_free(struct link_graph *graph);

/* The first house that holds both, so that the value is in at most one of them; or NO_HOUSE. */
int link_joint(const struct link_end *a, const struct link_end *b);

#endif
