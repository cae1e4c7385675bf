/* Puts the editor on the canvas. */
#ifndef APP_EXCHANGE_EDITOR_DRAW_H
#define APP_EXCHANGE_EDITOR_DRAW_H

#include "app/exchange/editor.h"

void editor_draw(struct editor *editor, const struct app *app, struct canvas *canvas);

#endif
