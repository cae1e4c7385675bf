/* Keys bound in the menu. Each binding is stored with the keys that config.ini gave its command at
 * the time, and lapses once the file changes those or gives one of its keys to another command. */
#ifndef APP_SETTINGS_BINDINGS_H
#define APP_SETTINGS_BINDINGS_H

#include "app/app.h"

/* Call it when app->keymap holds the defaults and config.ini. */
void bindings_load(struct app *app);

/* Makes the key the command's only one, or adds it. False, with nothing changed, if it cannot be
 * bound. Tells the player of a command that loses it. */
bool bindings_set(struct app *app, enum command_id id, int key, bool adding, struct error *error);

/* Back to the defaults and config.ini. */
void bindings_reset(struct app *app, enum command_id id);
void bindings_reset_all(struct app *app);

/* Appends the names of a command's keys, parted by spaces. */
void bindings_add_names(struct text *out, const struct keymap *keymap, enum command_id id);

#endif
