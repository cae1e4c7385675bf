/* Typing values and notes, and taking them back. */
#ifndef APP_PLAY_ENTRY_H
#define APP_PLAY_ENTRY_H

#include "app/app.h"

/* False if the key is no value, nor the second digit of one. */
bool entry_type(struct app *app, int key);

void entry_erase(struct app *app);
void entry_toggle_note_mode(struct app *app);
void entry_fill_notes(struct app *app);
void entry_undo(struct app *app);
void entry_redo(struct app *app);
void entry_restart(struct app *app);

/* Tells the player, and returns true, if the cursor is on a given. */
bool entry_refuse_given(struct app *app);

#endif
