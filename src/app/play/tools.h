/* Ways of looking at the board. */
#ifndef APP_PLAY_TOOLS_H
#define APP_PLAY_TOOLS_H

#include "app/app.h"

void tools_zoom_viewport(struct app *app, struct viewport *viewport);
void tools_zoom(struct app *app);
void tools_colour(struct app *app);
void tools_toggle_clock(struct app *app);

/* Lights the value under the cursor, or stops. On an empty cell, goes through the values. */
void tools_light(struct app *app);

#endif
