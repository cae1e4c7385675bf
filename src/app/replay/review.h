/* A finished game looked back on: its board after any move, and where time and mistakes went. */
#ifndef APP_REPLAY_REVIEW_H
#define APP_REPLAY_REVIEW_H

#include "core/game.h"

enum { LONGEST_THINKS = 8 };

/* Indexes into the journal. */
struct move_indexes {
    size_t *items;
    size_t count, capacity;
};

struct review {
    struct game whole;          /* a copy, so nothing here can touch the save */
    struct game shown;          /* its first moves: as many as this journal holds */
    struct move_indexes thinks; /* the longest first */
    struct move_indexes mistakes;
    int64_t cell_ms[CELLS_MAX]; /* the time before each move goes to its cell */
    int64_t mean_cell_ms;
};

/* Starts before the first move. */
void review_init(struct review *review, const struct game *game);
void review_free(struct review *review);

/* Shows the board after so many moves, or as near as there is one. */
void review_seek(struct review *review, int moves);

/* The time between that move and the one before it. */
int64_t review_think_ms(const struct review *review, size_t index);

/* The least time that a cell of that heat took: for 1, the next whole second above the mean, and
 * twice as much for each heat after it. */
int64_t review_heat_from_ms(const struct review *review, int heat);

#endif
