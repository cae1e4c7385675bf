/* A generated puzzle, ready to be reasoned about. */
#ifndef CHAINS_MADE_BOARD_H
#define CHAINS_MADE_BOARD_H

#include "logic/finder.h"
#include "logic/generate/generate.h"

struct made_board {
    struct generated made;
    struct geometry *geometry; /* the caller frees it */
    struct position position;
};

/* Of LEVEL_ANY it makes a minimal puzzle, since those are the hardest. */
void board_make(struct made_board *board, const char *variant, int size, enum level level,
                int seed);

/* From the one-line form. */
void board_read(struct made_board *board, const char *line);

/* What a finder gives with evidence and no limits: every step, or the one that the scale takes. */
struct step_list steps_of(step_finder *find, const struct position *position, bool every);

/* The plain path to the end, with evidence. */
struct step_list plain_path(const struct position *position);

#endif
