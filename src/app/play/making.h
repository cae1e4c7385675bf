/* Makes a new game on the worker, and opens it. */
#ifndef APP_PLAY_MAKING_H
#define APP_PLAY_MAKING_H

#include "app/app.h"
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

struct delivery {
    struct order order;
    bool succeeded;
    struct generated made;
    struct error error;
};

typedef void making_taker(struct app *app, const struct delivery *delivery);

/* The same, for a caller that does its own with the puzzle. *slot is the job while it lasts. */
void making_run(struct app *app, const struct order *order, struct job **slot, making_taker *take);

/* Says so if the level that was made is not the one asked for; else it is empty. */
struct label making_level_note(enum level asked, enum level made);

#endif
