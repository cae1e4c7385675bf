/* Brings together what two instances have done to one game. */
#ifndef STORE_MERGE_H
#define STORE_MERGE_H

#include "store/saved_game.h"

/* Help that was taken and time that was spent count, in whichever instance. */
void merge_state(struct saved_game *saved, const struct saved_game *other);

/* Plays `ours`, from move `first` on, after all the moves of `theirs`. False, with `theirs` good
 * only for freeing, if that would overwrite a value of theirs, or if one of ours is an undo or a
 * redo, which would now mean another move. */
bool merge_moves(struct game *theirs, const struct game *ours, size_t first);

#endif
