/* What a medium killer allows, without the steps: the quick test of a set of cages. */
#ifndef LOGIC_GENERATE_SWEEP_H
#define LOGIC_GENERATE_SWEEP_H

#include "logic/position.h"

/* Goes as far as singles, cage sums and cage combinations lead, in whatever order is fastest. */
void sweep_singles_and_cages(struct position *position);

#endif
