#include "app/play/cursor.h"

#include <stdlib.h>

/* The cell so many rows and columns on, wrapping at the edges. */
static int offset(int size, int cell, int rows, int columns)
{
    return (cell / size + rows + size) % size * size + (cell % size + columns + size) % size;
}

int cursor_after_key(const struct keymap *keymap, int key, int size, int cell)
{
    const struct travel way = keymap_travel(keymap, key, 0);
    return abs(way.rows + way.columns) == 1 ? offset(size, cell, way.rows, way.columns) : NO_CELL;
}

void cursor_go(struct app *app, int cell)
{
    if (cell != NO_CELL && cell != app->play.saved.cursor) {
        app->play.saved.cursor = cell;
        /* A tip is about the whole board, so the player may walk over to it. */
        if (!app->hint.is_tip) {
            hint_close(app);
        }
    }
}

static int neighbour(const struct app *app, int rows, int columns)
{
    const struct saved_game *saved = &app->play.saved;
    return offset(saved->game.geometry->size, saved->cursor, rows, columns);
}

static void select_towards(struct app *app, int cell)
{
    hint_close(app);
    cell_set_add(&app->play.selection, app->play.saved.cursor);
    cell_set_add(&app->play.selection, cell);
    cursor_go(app, cell);
}

void cursor_select(struct app *app)
{
    struct play *play = &app->play;
    if (cell_set_has(&play->selection, play->saved.cursor)) {
        cell_set_remove(&play->selection, play->saved.cursor);
    } else {
        cell_set_add(&play->selection, play->saved.cursor);
    }
}

void cursor_click(struct app *app, int cell, const struct event *event)
{
    struct play *play = &app->play;
    if (event->kind == EVENT_CLICK && !event->secondary) {
        play->selection = (struct cell_set){0};
        cursor_go(app, cell);
    } else if (event->kind == EVENT_CLICK && cell_set_has(&play->selection, cell)) {
        cell_set_remove(&play->selection, cell);
    } else if (event->kind == EVENT_CLICK || cell != play->saved.cursor) {
        select_towards(app, cell);
    }
}

int cursor_find_empty(const struct game *game, int from, int direction)
{
    const int count = game->geometry->cell_count;
    for (int distance = 1; distance < count; distance++) {
        const int cell = (from + direction * distance + count) % count;
        if (game->cells[cell].value == 0) {
            return cell;
        }
    }
    return from;
}

static void go_to_empty(struct app *app, int direction)
{
    const struct saved_game *saved = &app->play.saved;
    cursor_go(app, cursor_find_empty(&saved->game, saved->cursor, direction));
}

void cursor_next_empty(struct app *app)
{
    go_to_empty(app, 1);
}

void cursor_previous_empty(struct app *app)
{
    go_to_empty(app, -1);
}

void cursor_left(struct app *app)
{
    cursor_go(app, neighbour(app, 0, -1));
}

void cursor_down(struct app *app)
{
    cursor_go(app, neighbour(app, 1, 0));
}

void cursor_up(struct app *app)
{
    cursor_go(app, neighbour(app, -1, 0));
}

void cursor_right(struct app *app)
{
    cursor_go(app, neighbour(app, 0, 1));
}

void cursor_select_left(struct app *app)
{
    select_towards(app, neighbour(app, 0, -1));
}

void cursor_select_down(struct app *app)
{
    select_towards(app, neighbour(app, 1, 0));
}

void cursor_select_up(struct app *app)
{
    select_towards(app, neighbour(app, -1, 0));
}

void cursor_select_right(struct app *app)
{
    select_towards(app, neighbour(app, 0, 1));
}
