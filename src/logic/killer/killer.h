/* The finders that use a killer's sums. Cages need not cover the board. */
#ifndef LOGIC_KILLER_KILLER_H
#define LOGIC_KILLER_KILLER_H

#include "logic/finder.h"

/* cage_steps.c */
step_finder find_cage_sum, find_cage_combinations, find_cage_pointing;

/* rule_of_45.c */
step_finder find_innies_and_outies;

#endif
