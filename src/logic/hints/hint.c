#include "logic/hints/hint.h"

#include <stdlib.h>

#include "core/memory.h"
#include "logic/technique.h"

/* Notes the candidates that the step takes from the position, and makes it. */
static void apply_noting(const struct step *step, struct position *position, int index, int *taken_by)
{
    struct position before;
    position_copy(&before, position);
    step_apply(step, position);
    for (int cell = 0; cell < position->geometry->cell_count; cell++) {
        for (value_set gone = before.candidates[cell] & ~position->candidates[cell]; gone != 0;) {
            taken_by[cell * BOARD_SIZE_MAX + values_take(&gone) - 1] = index + 1;
        }
    }
}

static void keep_needed(struct step_list *path, const int *taken_by, struct step_list *out)
{
    bool *needed = memory_new(path->count + 1, sizeof *needed);
    needed[path->count] = true;
    for (size_t i = path->count; i > 0; i--) {
        const struct candidate_list *absent = &path->items[i - 1].absent;
        for (size_t j = 0; needed[i] && j < absent->count; j++) {
            needed[taken_by[absent->items[j].cell * BOARD_SIZE_MAX + absent->items[j].value - 1]] =
                true;
        }
    }
    for (size_t i = 0; i < path->count; i++) {
        if (needed[i + 1]) {
            LIST_ADD(out, path->items[i]);
            path->items[i] = (struct step){0};
        }
    }
    free(needed);
}

enum search_result hint_for_cell(const struct position *position, int cell,
                                 struct hint_options options, struct budget *budget,
                                 struct step_list *out)
{
    struct position now;
    position_copy(&now, position);
    struct step_list path = {0};
    const struct step_search search = {&now, budget, RATING_ANY, .evidence = true,
                                       .numbers = options.numbers, .found = &path};
    int *taken_by = memory_new(CELLS_MAX, BOARD_SIZE_MAX * sizeof *taken_by);
    enum search_result result = SEARCH_FINISHED;
    for (size_t index = 0; now.cells[cell] == 0 && path.count == index; index++) {
        result = technique_next_step(&search);
        if (result == SEARCH_FINISHED && path.count > index) {
            apply_noting(&path.items[index], &now, (int)index, taken_by);
        } else {
            step_list_truncate(&path, 0);
        }
    }
    keep_needed(&path, taken_by, out);
    free(taken_by);
    step_list_free(&path);
    return result;
}

enum search_result hint_easiest(const struct position *position, struct hint_options options,
                                struct budget *budget, struct step *step)
{
    struct step_list found = {0};
    const struct step_search search = {position, budget, RATING_ANY, .evidence = true,
                                       .numbers = options.numbers, .found = &found};
    const enum search_result result = technique_next_step(&search);
    *step = (struct step){0};
    if (result == SEARCH_FINISHED && found.count > 0) {
        *step = found.items[--found.count];
    }
    step_list_free(&found);
    return result;
}
