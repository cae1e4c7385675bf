/* What a request asks of a puzzle's grade. */
#ifndef LOGIC_GENERATE_TARGET_H
#define LOGIC_GENERATE_TARGET_H

#include "logic/generate/generate.h"
#include "logic/grade.h"

struct target {
    int lowest, highest;      /* ratings */
    enum technique technique; /* or TECHNIQUE_NONE */
    bool singles_only;        /* not even a direct technique may be needed */
    bool open_ended;          /* next to no puzzle with one solution is too hard */
};

/* The range is empty if the level and the technique disagree. */
struct target target_of(const struct generate_request *request);

bool target_is_met(const struct target *target, const struct grade *grade);

/* Whether the puzzle needs the target's technique, but something harder too. */
bool target_is_passed(const struct target *target, const struct grade *grade);

/* That of the request, but none for a minimal puzzle. */
enum symmetry target_symmetry(const struct generate_request *request);

/* The givens that an easy puzzle keeps. */
int target_easy_givens(const struct rules *rules);

#endif
