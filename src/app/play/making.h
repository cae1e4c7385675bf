/* Makes a new game on the worker, and opens it. */
#ifndef APP_PLAY_MAKING_H
#define APP_PLAY_MAKING_H

#include "app/app.h"
#include "core/search/solver.h"
#include "logic/generate/generate.h"

struct order {
    bool generate; /* then only the puzzle's rules are read */
    struct puzzle puzzle;
    enum level level; /* LEVEL_ANY has a given puzzle graded */
    enum technique technique;
    struct rng rng;
    int daily; /* its date, or NO_DATE */
};

/* Replaces any order that is still being made. */
void making_start(struct app *app, const struct order *order);

enum verdict { VERDICT_UNIQUE, VERDICT_NONE, VERDICT_SEVERAL, VERDICT_UNKNOWN };

/* Looks for two solutions; unless there is just one, says why it cannot be played. */
enum verdict making_solve(const struct puzzle *puzzle, const atomic_bool *cancel,
                          struct solutions *found, struct error *error);

/* The level of a puzzle with one solution. Quick, since all past expert is extreme. */
enum level making_grade(const struct puzzle *puzzle, const atomic_bool *cancel);

#endif
