/* A round of the race as a game on the board. */
#ifndef APP_RACING_ROUND_H
#define APP_RACING_ROUND_H

#include "app/app.h"

/* False outside a race. The rest are for use in one. */
bool round_is_on_board(const struct app *app);

/* Brings back the player's board for the view's puzzle, or has the puzzle checked for a new one.
 * Leaves the race, and says why, if it cannot be played. */
void round_open(struct app *app);

/* From the board to the others. Leaves the race if the board had help while it was away. */
void round_report(struct app *app);

/* From the view to the save: the players, the winner and the clock. */
void round_record(struct app *app);

#endif
