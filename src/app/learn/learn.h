/* The way into the rules, the glossary and practice. None of it is a game or is saved. */
#ifndef APP_LEARN_LEARN_H
#define APP_LEARN_LEARN_H

#include "app/app.h"

/* The technique of the open hint; with none, the list of all there is to learn. */
void learn_open(struct app *app);

void learn_open_technique(struct app *app, enum technique technique);

/* Tells a player who has never saved a game where the rules are. */
void learn_welcome(struct app *app);

#endif
