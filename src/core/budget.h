/* Bounds a search in steps and never in seconds, so that a seed gives the same result anywhere. */
#ifndef CORE_BUDGET_H
#define CORE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum search_result { SEARCH_FINISHED, SEARCH_RAN_OUT, SEARCH_CANCELLED };

struct budget {
    uint64_t steps;            /* what is left */
    const atomic_bool *cancel; /* another thread may set it; may be NULL */
};

#define BUDGET_UNLIMITED UINT64_MAX

static inline bool budget_cancelled(const struct budget *budget)
{
    return budget->cancel != NULL && atomic_load_explicit(budget->cancel, memory_order_relaxed);
}

/* False once the search must stop. */
static inline bool budget_spend(struct budget *budget, uint64_t steps)
{
    if (budget->steps < steps) {
        budget->steps = 0;
        return false;
    }
    budget->steps -= steps;
    return !budget_cancelled(budget);
}

/* Sets aside up to `steps` for a part of the work; budget_return gives back what it left. */
static inline struct budget budget_lend(struct budget *budget, uint64_t steps)
{
    const struct budget part = {steps < budget->steps ? steps : budget->steps, budget->cancel};
    budget->steps -= part.steps;
    return part;
}

static inline void budget_return(struct budget *budget, const struct budget *part)
{
    budget->steps += part->steps;
}

/* Why budget_spend said to stop. */
static inline enum search_result budget_stop_reason(const struct budget *budget)
{
    return budget_cancelled(budget) ? SEARCH_CANCELLED : SEARCH_RAN_OUT;
}

#endif
