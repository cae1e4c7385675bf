/* What unique loops and the BUG share. A trap is a pattern that would have two solutions or none
 * but for a few extra candidates. The puzzle has one, so one of the extras is true. */
#ifndef LOGIC_PATTERNS_TRAPS_H
#define LOGIC_PATTERNS_TRAPS_H

#include "logic/step_build.h"

/* Of two steps with one rating, the scale takes the lower type. */
enum trap_type { TRAP_ONE_EXIT = 1, TRAP_ONE_EXTRA, TRAP_SUBSET, TRAP_LOCKED_VALUE };

struct trap {
    struct step_choice *choice;
    enum technique technique;
    struct cell_set exits; /* the cells with extras */
    value_set extras;
    /* Adds the trap's own evidence and sentence to a step. */
    void (*explain)(struct step *step, const struct trap *trap);
    const void *pattern; /* for `explain` */
};

struct step trap_step(const struct trap *trap, int rating);

/* False, with the step freed, unless it removes something and is wanted. Else the caller adds its
 * own evidence, if that is asked for, and closes it. */
bool trap_open(const struct trap *trap, struct step *step, enum trap_type type);
void trap_close(const struct trap *trap, struct step *step, enum trap_type type);

/* There is one exit, so it keeps only its extras. */
void trap_offer_one_exit(const struct trap *trap, int rating);

/* Takes over a step that follows from the exits being the value's only places in the house. */
void trap_offer_locked_value(const struct trap *trap, struct step *step, int house, int value);

/* The extras are all one value, so it leaves the cells that see every exit. */
void trap_offer_one_extra(const struct trap *trap, int rating);

/* The exits are all in the house. Counted as one cell, they complete a naked set of that size. */
void trap_offer_naked_sets(const struct trap *trap, int house, int size, int rating);

/* Lists the houses that hold every exit, and returns their number. */
int trap_houses(const struct trap *trap, int houses[CELL_HOUSES_MAX]);

#endif
