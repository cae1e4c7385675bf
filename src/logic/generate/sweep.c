#include "logic/generate/sweep.h"

#include "logic/killer/open_sum.h"
#include "logic/patterns/patterns.h"
#include "logic/technique.h"

static int count_candidates(const struct position *position, const struct cage *cage)
{
    int count = 0;
    for (int i = 0; i < cage->cell_count; i++) {
        count += values_count(position->candidates[cage->cells[i]]);
    }
    return count;
}

static void apply_cage(struct position *position, const struct cage *cage)
{
    const struct open_sum sum = open_sum_of_cage(position, cage);
    struct fillings fillings;
    if (!open_sum_fill(&sum, position->geometry, &fillings)) {
        return;
    }
    for (int i = 0; i < sum.count; i++) {
        position_remove(position, sum.cells[i], ~fillings.used[i]);
    }
    for (int i = 0; i < sum.count; i++) {
        if (values_count(position->candidates[sum.cells[i]]) == 1) {
            position_place(position, sum.cells[i], values_lowest(fillings.used[i]));
        }
    }
}

void sweep_singles_and_cages(struct position *position)
{
    const struct geometry *geometry = position->geometry;
    int last_count[CELLS_MAX] = {0}; /* of each cage's candidates, when it was last applied */
    for (bool changed = true; changed;) {
        changed = false;
        for (int index = 0; index < geometry->cage_count; index++) {
            const struct cage *cage = &geometry->cages[index];
            const int count = count_candidates(position, cage);
            if (count != 0 && count != last_count[index]) {
                apply_cage(position, cage);
                last_count[index] = count_candidates(position, cage);
                changed = true;
            }
        }
        if (changed) {
            singles_fill(position, technique_highest_rating(TECHNIQUE_HIDDEN_SINGLE));
        }
    }
}
