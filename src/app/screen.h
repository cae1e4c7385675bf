/* The stack of screens and dialogs over the board. The top one gets the keys. */
#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "app/input/event.h"
#include "ui/canvas.h"

struct app;
struct screen;

struct screen_kind {
    void (*draw)(struct screen *screen, struct app *app, struct canvas *canvas);
    /* False leaves a key to the usual meanings: Esc closes, and the quit key quits. */
    bool (*key)(struct screen *screen, struct app *app, int key);

    /* The rest may be NULL. A click on a TARGET_KEY arrives as that key. */
    void (*click)(struct screen *screen, struct app *app, struct target target,
                  const struct event *event);
    void (*paste)(struct screen *screen, struct app *app, const struct event *event);
    /* When it wants to be drawn again, on app->now's clock, or NEVER. */
    int64_t (*next_frame)(struct screen *screen, struct app *app);
    void (*release)(struct screen *screen);

    bool is_dialog; /* what is under it stays in sight, and the clock runs on */
    bool takes_alt; /* otherwise Alt-x arrives as Esc and x */
};

/* The first member of a struct from memory_new that holds the screen's own state. */
struct screen {
    const struct screen_kind *kind;
    struct screen *below;
};

void screen_push(struct app *app, struct screen *screen, const struct screen_kind *kind);

/* Closes the top screen. Its memory lasts until the event has been dealt with. */
void screen_close(struct app *app);

/* Back to the board. */
void screen_close_all(struct app *app);

/* Frees the screens that were closed. */
void screen_sweep(struct app *app);

bool screen_hides_board(const struct app *app);

/* Draws the top screen, over those that show through. */
void screen_draw(struct screen *screen, struct app *app, struct canvas *canvas);

#endif
