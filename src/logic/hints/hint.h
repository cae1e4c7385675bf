/* Help for a player: why one cell has its value, or the easiest step anywhere.
 *
 * The position must agree with the puzzle's one solution: the caller has checked the entries, and
 * has removed the candidates that earlier tips struck. Steps come with their evidence. The hardest
 * positions take seconds, and a cancelled budget stops either search within milliseconds. */
#ifndef LOGIC_HINTS_HINT_H
#define LOGIC_HINTS_HINT_H

#include "core/budget.h"
#include "logic/step.h"

struct hint_options {
    bool numbers;    /* sentences give the values from 10 up as numbers, not as letters */
    bool any_single; /* a cell that is a single now gets that step, though easier ones reach it */
};

/* Appends a short path whose last step places the cell, with only the steps that the cell rests
 * on, and none harder than the easiest way to it needs. They replay in order from `position`.
 * Appends nothing if the cell is filled, or unless the search finished. */
enum search_result hint_for_cell(const struct position *position, int cell,
                                 struct hint_options options, struct budget *budget,
                                 struct step_list *out);

/* Sets `step`, which the caller frees with step_free. It is left zeroed, with nothing to place or
 * remove, if the board is full, or unless the search finished. */
enum search_result hint_easiest(const struct position *position, struct hint_options options,
                                struct budget *budget, struct step *step);

#endif
