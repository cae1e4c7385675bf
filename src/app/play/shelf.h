/* Games that left the board while they could not be saved. They wait in memory, so that a full disk
 * costs nothing if there is room again before the player quits. */
#ifndef APP_PLAY_SHELF_H
#define APP_PLAY_SHELF_H

#include "store/store.h"

/* Zero-initialise it. */
struct shelf {
    struct saved_game *items;
    size_t count, capacity;
};

/* Takes over the game. */
void shelf_put(struct shelf *shelf, struct saved_game *saved);

/* Hands back the latest unfinished game under these rules, races aside. */
bool shelf_take(struct shelf *shelf, const struct rules *rules, struct saved_game *saved);

/* Saves and frees as many as it can. */
void shelf_save(struct shelf *shelf, struct store *store, struct moment now);

void shelf_free(struct shelf *shelf);

#endif
