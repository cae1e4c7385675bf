/* One technique: what it is, an example, and positions in which the player finds it. */
#ifndef APP_LEARN_PRACTICE_H
#define APP_LEARN_PRACTICE_H

#include "app/learn/exercise.h"
#include "app/learn/study.h"

struct practice {
    struct study study;
    enum technique technique;
    int next_puzzle;
    struct job *job;
    struct exercise *exercise; /* NULL while the job runs */
    bool is_example;           /* the first position is shown, not asked */
    bool reading;              /* the panel has the glossary's text */
    bool entering;             /* a typed value is entered, and not removed */
    int lit_value;             /* 0 leaves it to the cursor */
};

/* The technique must have exercises. */
void practice_open(struct app *app, enum technique technique);

/* Whether the player has still to find the step. */
static inline bool practice_is_asking(const struct practice *practice)
{
    return practice->exercise != NULL && practice->study.hint.stage != HINT_WHY;
}

#endif
