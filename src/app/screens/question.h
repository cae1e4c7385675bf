/* Asks yes or no. */
#ifndef APP_SCREENS_QUESTION_H
#define APP_SCREENS_QUESTION_H

#include "app/app.h"

struct question {
    const char *title; /* must outlive the question */
    const char *text;  /* is copied */
    void (*yes)(struct app *app, void *context);
    const void *context; /* is copied too */
    size_t context_size;
};

void question_open(struct app *app, const struct question *question);

#endif
