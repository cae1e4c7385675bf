#include "race/view.h"

#include "core/geometry.h"

bool race_view_can_start(const struct race_view *view)
{
    int connected = 0;
    for (int seat = 0; seat < view->player_count; seat++) {
        connected += view->players[seat].connected;
    }
    return connected >= RACE_PLAYERS_MIN &&
           (view->phase == RACE_LOBBY || view->winner != RACE_NOBODY);
}

bool race_view_is_solution(const struct race_view *view, const uint8_t *cells)
{
    if (!view->has_puzzle) {
        return false;
    }
    const struct puzzle *puzzle = &view->puzzle;
    for (int cell = 0; cell < rules_cell_count(&puzzle->rules); cell++) {
        const int given = puzzle->cells[cell];
        if (cells[cell] > puzzle->rules.size || (given != 0 && cells[cell] != given)) {
            return false;
        }
    }
    struct geometry *geometry = geometry_new(puzzle);
    const bool solved = geometry_is_solved(geometry, cells);
    geometry_free(geometry);
    return solved;
}

void race_view_set_puzzle(struct race_view *view, const struct puzzle *puzzle, enum level level)
{
    view->has_puzzle = true;
    view->puzzle = *puzzle;
    view->level = level;
    view->to_fill = rules_cell_count(&puzzle->rules) - puzzle_given_count(puzzle);
}

void race_view_set_time(struct race_view *view, int64_t since_start)
{
    view->countdown = view->phase == RACE_COUNTDOWN && since_start < 0 ? -since_start : 0;
    view->clock = view->phase == RACE_RACING && since_start > 0 ? since_start : 0;
    for (int seat = 0; view->phase == RACE_OVER && seat < view->player_count; seat++) {
        if (view->players[seat].finish_time > view->clock) {
            view->clock = view->players[seat].finish_time;
        }
    }
}
