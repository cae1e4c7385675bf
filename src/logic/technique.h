/* The one table of techniques, and the order in which the scale tries them. */
#ifndef LOGIC_TECHNIQUE_H
#define LOGIC_TECHNIQUE_H

#include "logic/finder.h"

/* As a max_rating, it leaves nothing out. */
enum { RATING_ANY = 1000 };

typedef uint64_t technique_set;
_Static_assert(TECHNIQUE_COUNT < 64, "a technique_set has a bit for each technique");

static inline technique_set techniques_only(enum technique technique)
{
    return (technique_set)1 << technique;
}

static inline bool techniques_have(technique_set set, enum technique technique)
{
    return (set & techniques_only(technique)) != 0;
}

/* The name that scripts see, as in `x-wing`; `none` for TECHNIQUE_NONE. */
const char *technique_name(enum technique technique);

/* The name that players see; pass it through _(). */
const char *technique_title(enum technique technique);

/* The range of its steps' ratings. */
int technique_lowest_rating(enum technique technique);
int technique_highest_rating(enum technique technique);

static inline bool technique_is_single(enum technique technique)
{
    return technique <= TECHNIQUE_HIDDEN_SINGLE || technique == TECHNIQUE_NAKED_SINGLE;
}

bool technique_uses_sums(enum technique technique);

/* False where the rules make it unsound, or lack the houses or cages that it is about. */
bool technique_applies(enum technique technique, const struct rules *rules);

/* The searches below append to search->found, and ignore search->every. The position must have
 * exactly one solution. Whatever they add is sound, even if the budget ends. */

/* Adds the step that the scale takes, or nothing if that step rates above max_rating. */
enum search_result technique_next_step(const struct step_search *search);

/* Adds every step up to max_rating, in the scale's order. Several may have the same result. */
enum search_result technique_every_step(const struct step_search *search);

/* Adds every step of that one technique. */
enum search_result technique_instances(enum technique technique, const struct step_search *search);

#endif
