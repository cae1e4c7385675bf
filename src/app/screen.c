#include "app/screen.h"

#include <stdlib.h>

#include "app/app.h"

void screen_push(struct app *app, struct screen *screen, const struct screen_kind *kind)
{
    screen->kind = kind;
    screen->below = app->screen;
    app->screen = screen;
}

void screen_close(struct app *app)
{
    struct screen *closed = app->screen;
    if (closed->below != NULL) {
        app->screen = closed->below;
        closed->below = app->closed_screens;
        app->closed_screens = closed;
    }
}

void screen_close_all(struct app *app)
{
    while (app->screen->below != NULL) {
        screen_close(app);
    }
}

void screen_sweep(struct app *app)
{
    while (app->closed_screens != NULL) {
        struct screen *closed = app->closed_screens;
        app->closed_screens = closed->below;
        if (closed->kind->release != NULL) {
            closed->kind->release(closed);
        }
        free(closed);
    }
}

static struct screen *under_dialogs(struct screen *screen)
{
    while (screen->kind->is_dialog) {
        screen = screen->below;
    }
    return screen;
}

bool screen_hides_board(const struct app *app)
{
    return under_dialogs(app->screen)->below != NULL;
}

void screen_draw(struct screen *screen, struct app *app, struct canvas *canvas)
{
    if (screen->kind->is_dialog) {
        struct screen *backdrop = under_dialogs(screen);
        backdrop->kind->draw(backdrop, app, canvas);
    }
    screen->kind->draw(screen, app, canvas);
}
