/* What the commands that open the screen share. */
#ifndef CLI_SITTING_H
#define CLI_SITTING_H

#include "app/app.h"
#include "cli/options.h"
#include "cli/status.h"

/* NULL, with the cause reported, if there is no terminal to play on. */
struct app *sitting_begin(const struct options *options);

/* Plays until the player quits, and frees the app. */
enum status sitting_run(struct app *app);

/* Frees the app, and reports why it could not start. */
enum status sitting_abandon(struct app *app, const struct error *error);

#endif
