/* Waits for the key that a command is to have. */
#ifndef APP_SETTINGS_KEY_PROMPT_H
#define APP_SETTINGS_KEY_PROMPT_H

#include "app/app.h"

void key_prompt_open(struct app *app, enum command_id id, bool adding);

#endif
