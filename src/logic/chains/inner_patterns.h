/* The patterns that a dynamic chain may use once its links have run out. */
#ifndef LOGIC_CHAINS_INNER_PATTERNS_H
#define LOGIC_CHAINS_INNER_PATTERNS_H

#include "logic/chains/trail.h"

/* As trail_follow. Each time that the links run out, it strikes what pointing and claiming rule out
 * or, failing that, what pairs and x-wings do. */
bool inner_patterns_follow(struct trail *trail, struct branch *branch);

#endif
