/* The end of a game: a wave across the board, and how it went. */
#ifndef APP_PLAY_FINISH_H
#define APP_PLAY_FINISH_H

#include "app/app.h"

/* Call it on the move that solves the board, before that is saved. */
void finish_begin(struct app *app);

/* Call it once a game is opened or saved: the streak comes from the records. */
void finish_read_streak(struct app *app);

void finish_mark(const struct app *app, struct board_view *board);
void finish_tell(const struct app *app, struct flow *panel);

/* NEVER once the wave has passed. */
int64_t finish_next_frame(const struct app *app);

#endif
