/* Puts the game on the canvas: the bars, the board and the panel. */
#ifndef APP_SCREENS_PLAY_DRAW_H
#define APP_SCREENS_PLAY_DRAW_H

#include "app/app.h"

void play_draw(struct app *app, struct canvas *canvas);

/* The open game's name, modes and clock. */
struct title_bar play_title(const struct app *app, struct look look);

#endif
