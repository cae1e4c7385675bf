/* The screens that take nothing but the app. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/app.h"

extern const struct screen_kind play_screen;

void help_open(struct app *app);
void main_menu_open(struct app *app);
void new_game_open(struct app *app);
void pause_open(struct app *app);
void saved_games_open(struct app *app);

#endif
