/* What the chain finders share: the position's links, the best proof so far, and when to stop. */
#ifndef LOGIC_CHAINS_CHAIN_SEARCH_H
#define LOGIC_CHAINS_CHAIN_SEARCH_H

#include "logic/chains/proof.h"

struct chain_search {
    const struct step_search *search;
    struct graph graph;
    struct trail trail;
    struct proof best;
    struct proof *by_claim; /* in its stead, where every step is wanted */
    uint64_t work_paid;
};

void chain_search_begin(struct chain_search *chains, const struct step_search *search);

/* Submits what was found, and frees the rest. */
void chain_search_end(struct chain_search *chains);

static inline bool chain_search_has_found(const struct chain_search *chains)
{
    return chains->trail.pinned > 0;
}

/* Pays the budget for the work so far. False once the search must stop. */
bool chain_search_goes_on(struct chain_search *chains);

/* The most nodes that a proof of this base rating can have and still be wanted. */
int chain_search_size_limit(const struct chain_search *chains, int base);

/* Rates a proof by its size, and keeps it and its nodes if it is the best yet. */
void chain_search_offer(struct chain_search *chains, struct proof *proof, int base);

/* Offers the proof that a closed branch, which has clashed, gives against its supposition. */
void chain_search_offer_clash(struct chain_search *chains, const struct branch *branch,
                              enum technique technique, int base);

/* The number of nodes that lead to this one, with itself. */
int chain_search_size_of(struct chain_search *chains, int node);

#endif
