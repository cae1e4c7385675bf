/* The puzzle being typed in: its cursor, its undo, and keeping it between sittings. */
#ifndef APP_EXCHANGE_DRAFT_H
#define APP_EXCHANGE_DRAFT_H

#include "store/store.h"

/* Each is the cursor, a space and the one-line form. */
struct draft_states {
    struct text *items;
    size_t count, capacity;
};

/* What the last key has left unfinished. */
enum draft_wait {
    DRAFT_READY,
    DRAFT_SECOND_DIGIT, /* the cursor's digit may be the first of two */
    DRAFT_AT_END,       /* the last cell was typed, and there is no next one */
};

struct draft {
    struct puzzle puzzle;
    int cursor;
    enum draft_wait wait;
    struct draft_states past, future;
};

/* What was last stored, or else an empty 9×9. One that was played is cleared, an undo away. */
void draft_load(struct draft *draft, struct store *store);
bool draft_store(const struct draft *draft, bool played, struct store *store, struct error *error);
void draft_free(struct draft *draft);

/* Sets the cursor's cell, 0 being empty, and goes on to the next. */
void draft_type(struct draft *draft, int value);

/* The same where values are typed as numbers: a digit that can start one waits for a second. */
void draft_type_digit(struct draft *draft, int digit);

/* Ends a number that is waiting for a second digit. False if none is. */
bool draft_end_number(struct draft *draft);

void draft_go(struct draft *draft, int cell);
void draft_erase(struct draft *draft);

/* Erases the cell typed last, and goes back to it. */
void draft_backspace(struct draft *draft);

void draft_replace(struct draft *draft, const struct puzzle *puzzle);

/* False if there is nothing to undo, or to redo. */
bool draft_undo(struct draft *draft);
bool draft_redo(struct draft *draft);

#endif
