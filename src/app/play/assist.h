/* Auto-check, and the other help that comes straight from the solved grid. */
#ifndef APP_PLAY_ASSIST_H
#define APP_PLAY_ASSIST_H

#include "app/app.h"

/* Marks the game as assisted, and counts the cell, unless it is NO_CELL, as one helped with. */
void assist_record(struct app *app, int cell);

void assist_set_check(struct app *app, enum check_mode mode);
void assist_toggle_check(struct app *app);
void assist_swap_check(struct app *app);
void assist_check_cell(struct app *app);
void assist_reveal(struct app *app);
void assist_rewind(struct app *app);

/* Asks first. */
void assist_solve(struct app *app);

#endif
