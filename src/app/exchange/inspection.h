/* Finds out, on the worker, whether a puzzle can be played and how hard it is. */
#ifndef APP_EXCHANGE_INSPECTION_H
#define APP_EXCHANGE_INSPECTION_H

#include "app/app.h"
#include "app/play/vetting.h"

struct inspection {
    struct puzzle puzzle;
    enum verdict verdict;
    enum level level;   /* LEVEL_ANY unless it has one solution */
    struct error cause; /* unless it has one */
    int open_cell;      /* where two solutions differ, or NO_CELL */
    int open_values[2]; /* what they have there, the lower first */
};

typedef void inspection_listener(struct app *app, void *context, const struct inspection *result);

/* A job for the caller to start. */
struct job *inspection_new(const struct puzzle *puzzle, inspection_listener *done, void *context);

/* Starts a game of a puzzle that has one solution. */
void inspection_play(struct app *app, const struct inspection *result);

#endif
