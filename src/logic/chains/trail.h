/* What follows from suppositions: claims, each with the earlier ones that it needs. */
#ifndef LOGIC_CHAINS_TRAIL_H
#define LOGIC_CHAINS_TRAIL_H

#include "logic/chains/graph.h"

enum { NO_NODE = -1 };

enum reason {
    REASON_SUPPOSED,
    REASON_RIVAL,   /* off, since its one premise is on */
    REASON_LAST,    /* on, as the last member of groups[0] */
    REASON_LOCKED,  /* off, as a rival of all that is left of groups[0] */
    REASON_PAIR,    /* off, by a pair or an x-wing in both groups */
    REASON_SUM,     /* off, as its cage cannot make its sum with it */
    REASON_CLASHES, /* off, since supposing it leads to both premises, which are opposites */
    REASON_EMPTIES, /* off, since supposing it leaves nothing of groups[0] */
};

struct node {
    uint16_t claim;
    uint8_t reason;
    bool nested;    /* holds only under a second supposition */
    uint16_t depth; /* the nodes on the way here through first premises, with this one */
    uint16_t premise_count;
    uint16_t groups[2];
    uint32_t first_premise;
    uint32_t visit;
};

/* The members of a group that have not been struck. */
struct tally {
    uint16_t count;
    uint16_t xor_of_members;
};

struct trail {
    const struct graph *graph;
    struct node *nodes;
    int *premises;
    size_t node_count, node_capacity, premise_count, premise_capacity;
    size_t pinned;            /* nodes before this one are never dropped */
    int *node_of;             /* by claim: its node in the open branches, or NO_NODE */
    struct tally *tallies[3]; /* by group: in the position, in a branch and in a nested one */
    uint32_t visit;
    uint64_t work; /* nodes made */
};

struct link_rules {
    bool cell_links;  /* between the values of one cell */
    bool house_links; /* from off to on in a house; on to off is always followed */
    bool dynamic;     /* what is off stays off, and so opens new links */
    bool past_clashes;
    int max_depth; /* 0 for none */
};

/* One supposition, with its consequences in the nodes from `first` up to `end`. */
struct branch {
    struct link_rules rules;
    bool nested;
    int first, end;
    int next;     /* the first node that has not been followed */
    int summed;   /* the first node that cage sums have not been checked against */
    int clash[2]; /* the nodes of opposite claims, or NO_NODE */
    struct tally *tallies;
};

void trail_init(struct trail *trail, const struct graph *graph);
void trail_free(struct trail *trail);

/* Opens a branch. One may be open inside an `outer` one, which is dynamic; else that is NULL. */
struct branch trail_suppose(struct trail *trail, int claim, struct link_rules rules,
                            const struct branch *outer);

/* Follows links, breadth first, as far as they lead. False at a clash. */
bool trail_follow(struct trail *trail, struct branch *branch);

/* Adds a node to the branch, with no premises yet. Its claim must be new there. */
int trail_add(struct trail *trail, struct branch *branch, int claim, enum reason reason);

/* Gives the newest node a premise. */
void trail_add_premise(struct trail *trail, int premise);

/* Gives the newest node the group's members that were off before it as premises. */
void trail_add_struck_members(struct trail *trail, int group);

/* Ends the branch. Its nodes stay until trail_drop, which takes later ones too. */
void trail_close(struct trail *trail, struct branch *branch);
void trail_drop(struct trail *trail, const struct branch *branch);

/* Marks the node and all that it needs with trail->visit, and counts those not yet so marked. */
int trail_visit(struct trail *trail, int node);

static inline bool trail_has(const struct trail *trail, int claim)
{
    return trail->node_of[claim] != NO_NODE;
}

static inline int trail_premise(const struct trail *trail, int node, int index)
{
    return trail->premises[trail->nodes[node].first_premise + index];
}

static inline bool branch_clashed(const struct branch *branch)
{
    return branch->clash[0] != NO_NODE;
}

#endif
