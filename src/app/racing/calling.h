/* Getting into another's race, for the first time or again. */
#ifndef APP_RACING_CALLING_H
#define APP_RACING_CALLING_H

#include "app/app.h"

struct call_request {
    const char *address, *code, *name;
};

typedef void call_failure(struct app *app, const struct error *error);

/* The login name, or "" if there is none. */
const char *calling_default_name(void);

/* Blocks until the player is in. The lobby or the board comes with the next tick. */
bool calling_join(struct app *app, const struct call_request *request, struct error *error);

/* The same on the worker, as app->racing.call. */
void calling_start(struct app *app, const struct call_request *request, call_failure *failed);

/* Asks, on the worker, for the seat of the game on the board, or says that it has none. */
void calling_return(struct app *app);

#endif
