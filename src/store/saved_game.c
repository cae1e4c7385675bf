#include "store/saved_game.h"

#include <string.h>

void saved_game_init(struct saved_game *saved, const struct puzzle *puzzle, const uint8_t *solution,
                     enum level level)
{
    *saved = (struct saved_game){.level = level, .check = CHECK_RULES, .last_check = CHECK_RULES};
    game_init(&saved->game, puzzle, solution);
    const uint8_t *empty = memchr(puzzle->cells, 0, (size_t)rules_cell_count(&puzzle->rules));
    saved->cursor = empty != NULL ? (int)(empty - puzzle->cells) : 0;
}

void saved_game_free(struct saved_game *saved)
{
    game_free(&saved->game);
    memset(saved, 0, sizeof *saved);
}

int saved_game_hints(const struct saved_game *saved)
{
    return cell_set_count(&saved->helped) + saved->tips;
}
