#include "logic/chains/inner_sums.h"

#include "logic/killer/open_sum.h"

/* Going through a cage's fillings takes about as long as making so many nodes for each cell. */
enum { WORK_PER_CELL = 10 };

/* The nodes that have narrowed a cage: a cell's value if it has one, else each that it has lost. */
struct narrowing {
    int count;
    int nodes[BOARD_SIZE_MAX * BOARD_SIZE_MAX];
};

static void narrow_cell(const struct trail *trail, int cell, value_set *candidates,
                        struct narrowing *narrowing)
{
    const int first = narrowing->count;
    int vertex = trail->graph->first_vertex[cell];
    for (value_set values = *candidates; values != 0; vertex++) {
        const value_set value = values_only(values_take(&values));
        if (trail_has(trail, claim_on(vertex))) {
            *candidates = value;
            narrowing->count = first;
            narrowing->nodes[narrowing->count++] = trail->node_of[claim_on(vertex)];
            return;
        }
        if (trail_has(trail, claim_off(vertex))) {
            *candidates &= ~value;
            narrowing->nodes[narrowing->count++] = trail->node_of[claim_off(vertex)];
        }
    }
}

static void strike(struct trail *trail, struct branch *branch, int vertex,
                   const struct narrowing *narrowing)
{
    trail_add(trail, branch, claim_off(vertex), REASON_SUM);
    for (int i = 0; i < narrowing->count; i++) {
        trail_add_premise(trail, narrowing->nodes[i]);
    }
}

static void strike_cage(struct trail *trail, struct branch *branch, int cage)
{
    const struct position *position = trail->graph->position;
    struct open_sum sum = open_sum_of_cage(position, &position->geometry->cages[cage]);
    struct narrowing narrowing;
    narrowing.count = 0;
    for (int i = 0; i < sum.count; i++) {
        narrow_cell(trail, sum.cells[i], &sum.candidates[i], &narrowing);
    }
    int newest = NO_NODE;
    for (int i = 0; i < narrowing.count; i++) {
        newest = int_max(newest, narrowing.nodes[i]);
    }
    if (newest < branch->summed) {
        return;
    }
    struct fillings fillings;
    open_sum_fill(&sum, position->geometry, &fillings);
    trail->work += WORK_PER_CELL * sum.count;
    for (int i = 0; i < sum.count; i++) {
        value_set unused = sum.candidates[i] & ~fillings.used[i];
        while (unused != 0 && !branch_clashed(branch)) {
            const int vertex = graph_vertex(trail->graph, sum.cells[i], values_take(&unused));
            strike(trail, branch, vertex, &narrowing);
        }
    }
}

void inner_sums_strike(struct trail *trail, struct branch *branch)
{
    const int count = trail->graph->position->geometry->cage_count;
    for (int cage = 0; cage < count && !branch_clashed(branch); cage++) {
        strike_cage(trail, branch, cage);
    }
    branch->summed = (int)trail->node_count;
}
