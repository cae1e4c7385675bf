/* Puzzles pasted into the terminal. */
#ifndef APP_EXCHANGE_PASTE_H
#define APP_EXCHANGE_PASTE_H

#include "app/screens/puzzle_list.h"

/* Fills an empty list. If the paste holds no puzzle, tells the player why and returns false. */
bool paste_read(struct app *app, const struct event *event, struct puzzle_list *list);

/* Asks whether to play what was pasted, or to mend it; of several, which to play. */
void paste_offer(struct app *app, const struct event *event);

#endif
