/* Puts the practice of a technique on the canvas. */
#ifndef APP_LEARN_PRACTICE_DRAW_H
#define APP_LEARN_PRACTICE_DRAW_H

#include "app/learn/practice.h"

void practice_draw(struct practice *practice, const struct app *app, struct canvas *canvas);

#endif
