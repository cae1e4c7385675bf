/* A page of rules, with a small puzzle to try them on. */
#ifndef APP_LEARN_LESSON_H
#define APP_LEARN_LESSON_H

#include "app/app.h"

/* `rule` is an index of glossary_rules. */
void lesson_open(struct app *app, int rule);

#endif
