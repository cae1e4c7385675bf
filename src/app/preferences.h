/* Puts the settings into effect: keys and the theme. */
#ifndef APP_PREFERENCES_H
#define APP_PREFERENCES_H

#include "app/app.h"

/* Tells the player of any bad line. */
void preferences_load(struct app *app);

/* Loads the theme that the settings name; with none, the one that suits the background. */
void preferences_apply_theme(struct app *app);

void preferences_set_background(struct app *app, bool light);

#endif
