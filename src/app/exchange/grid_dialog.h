/* Chooses the size and the rules of the editor's grid. */
#ifndef APP_EXCHANGE_GRID_DIALOG_H
#define APP_EXCHANGE_GRID_DIALOG_H

#include "app/exchange/editor.h"

/* At the same size, the givens stay. */
void grid_dialog_open(struct app *app, struct editor *editor);

#endif
