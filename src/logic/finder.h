/* What every technique's finder is given. */
#ifndef LOGIC_FINDER_H
#define LOGIC_FINDER_H

#include "core/budget.h"
#include "logic/step.h"

struct step_search {
    const struct position *position;
    struct budget *budget; /* a finder whose work can grow large spends it, and stops with it */
    int max_rating;        /* a finder adds no step rated above this */
    bool evidence;         /* without it, a step has only its technique, rating and results */
    bool every;            /* add every step, not only the one that the scale would take */
    bool numbers;          /* sentences write values above 9 as numbers, not as letters */
    struct step_list *found;
};

/* Adds to search->found only steps that place a value or remove a candidate that is there. */
typedef void step_finder(const struct step_search *search);

#endif
