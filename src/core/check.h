/* Judges a player's entries. */
#ifndef CORE_CHECK_H
#define CORE_CHECK_H

#include "core/game.h"

/* The cells to mark: both of a clash, the entries of a cage whose sum can no longer be met, and
 * wrong entries that were checked against the solution. */
struct cell_set check_mistakes(const struct game *game, enum check_mode mode);

/* Entries that differ from the solution. */
struct cell_set check_wrong_entries(const struct game *game);

/* What is left of a cage: its empty cells, the sum that they need, and the values open to them. */
struct cage_rest {
    int count, sum;
    value_set allowed;
};

struct cage_rest check_cage_rest(const struct geometry *geometry, const uint8_t *values, int cage);

/* What an empty cell can hold, by its peers and its cage's sum. */
value_set check_possible_values(const struct geometry *geometry, const uint8_t *values, int cell);

/* The first empty cell with no value left, or NO_CELL. */
int check_dead_end(const struct game *game);

/* How many cells that are not givens hold a value. */
int check_entry_count(const struct game *game);
bool check_is_full(const struct game *game);

/* Whether that move of the journal typed a wrong value. */
bool check_move_was_wrong(const struct game *game, size_t index);

#endif
