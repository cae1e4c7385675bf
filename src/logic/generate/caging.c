/* Reaches a target by the choice of a killer's cages, with no givens at all. */
#include "core/search/cages.h"
#include "core/search/solver.h"
#include "logic/generate/draft.h"

/* How far a set of cages is from being solved. */
struct outcome {
    struct grade grade;
    int open_count;
    uint16_t open[CELLS_MAX]; /* the cells that stay empty */
};

static int largest_cage(const struct draft *draft)
{
    const enum level level = level_of_rating(draft->target.highest);
    return level <= LEVEL_MEDIUM ? 3 : level == LEVEL_HARD ? 4 : CAGE_CELLS_USUAL_MAX;
}

/* A cage of one cell is a given by another name. */
static bool has_few_lone_cells(const struct puzzle *puzzle)
{
    uint8_t sizes[CELLS_MAX] = {0};
    int lone = 0;
    for (int cell = 0; cell < rules_cell_count(&puzzle->rules); cell++) {
        const int size = ++sizes[puzzle->cage_of[cell]];
        lone += (size == 1) - (size == 2);
    }
    return lone <= puzzle->rules.size / 4;
}

static bool is_unique(struct draft *draft, const uint8_t *cells)
{
    struct solutions found;
    struct budget part = draft_lend_for_proof(draft);
    const enum search_result result = solver_count(draft->geometry, cells, 2, &part, &found);
    budget_return(&draft->budget, &part);
    return result == SEARCH_FINISHED && found.count == 1;
}

/* Techniques up to hard are quick to fail, and no technique of a killer's rests on uniqueness; so
 * they run unproved. The harder ones run only to keep a puzzle that was solved. */
static void try_cages(struct draft *draft, bool beyond_hard, struct outcome *outcome)
{
    const int hard = level_highest_rating(LEVEL_HARD);
    struct position position;
    draft_update_geometry(draft);
    position_init(&position, draft->geometry, draft->puzzle.cells);
    outcome->grade = draft_grade_position(draft, &position, int_min(draft->target.highest, hard));
    if (!outcome->grade.solved && beyond_hard && draft->target.highest > hard &&
        is_unique(draft, position.cells)) {
        outcome->grade = draft_grade_position(draft, &position, draft->target.highest);
    }
    outcome->open_count = 0;
    for (int cell = 0; cell < draft->geometry->cell_count; cell++) {
        if (position.cells[cell] == 0) {
            outcome->open[outcome->open_count++] = (uint16_t)cell;
        }
    }
}

static bool is_no_worse(const struct draft *draft, const struct outcome *next,
                        const struct outcome *now)
{
    if (!now->grade.solved) {
        return next->open_count <= now->open_count;
    }
    return target_is_met(&draft->target, &next->grade) ||
           (next->grade.solved && next->grade.rating >= now->grade.rating);
}

/* Cuts again where reasoning is stuck, or anywhere if the puzzle is too easy. */
static void rework(struct draft *draft, struct outcome *now)
{
    const struct puzzle before = draft->puzzle;
    const int cell = now->grade.solved ? rng_below(draft->rng, rules_cell_count(&before.rules))
                                       : now->open[rng_below(draft->rng, now->open_count)];
    cages_recut(&draft->puzzle, draft->solution, cell, largest_cage(draft), draft->rng);
    if (has_few_lone_cells(&draft->puzzle) && !puzzle_equal(&draft->puzzle, &before)) {
        struct outcome next;
        try_cages(draft, now->grade.solved, &next);
        if (is_no_worse(draft, &next, now)) {
            *now = next;
            return;
        }
    }
    draft->puzzle = before;
}

bool draft_cut_cages(struct draft *draft)
{
    enum { CUTS_MAX = 20 };
    for (int cut = 0; cut < CUTS_MAX; cut++) {
        cages_cut(&draft->puzzle, draft->solution, largest_cage(draft), draft->rng);
        if (has_few_lone_cells(&draft->puzzle)) {
            draft_update_geometry(draft);
            return true;
        }
    }
    return false;
}

void draft_choose_cages(struct draft *draft)
{
    struct outcome now;
    try_cages(draft, false, &now);
    draft->grade = now.grade;
    const int rounds = 4 * draft->geometry->cell_count;
    for (int round = 0; round < rounds && draft_goes_on(draft); round++) {
        rework(draft, &now);
        draft->grade = now.grade;
    }
}
