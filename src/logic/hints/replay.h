/* Turns a plan into steps that are true of the board as it stands when each is taken. */
#ifndef LOGIC_HINTS_REPLAY_H
#define LOGIC_HINTS_REPLAY_H

#include "logic/finder.h"
#include "logic/hints/plan.h"

struct replay {
    struct index_list path; /* in deductions->steps */
    int cost;
    bool failed; /* a deduction had no step on the board, and is now banned */
};

/* Takes its budget and wording from `search`, and adds the steps that it finds to the deductions.
 * They may rest on less than was planned, or do more, so the plan is left with their deductions
 * and needs plan_trim. The caller frees the path. */
struct replay replay_plan(struct plan *plan, int goal, struct deductions *deductions,
                          const struct step_search *search);

#endif
