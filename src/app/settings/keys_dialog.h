/* The list of commands with their keys, to change them in. */
#ifndef APP_SETTINGS_KEYS_DIALOG_H
#define APP_SETTINGS_KEYS_DIALOG_H

#include "app/app.h"

void keys_dialog_open(struct app *app);

#endif
