/* The settings, in the menu. A change takes effect at once, and is remembered. */
#ifndef APP_SETTINGS_SETTINGS_DIALOG_H
#define APP_SETTINGS_SETTINGS_DIALOG_H

#include "app/app.h"

void settings_dialog_open(struct app *app);

#endif
