#include "app/exchange/inspection.h"

#include "core/memory.h"

struct inspecting {
    struct job job;
    struct inspection result;
    inspection_listener *done;
    void *context;
};

/* Most printed puzzles look the same upside down, so a cell opposite a given is the likeliest to
 * have been left out. */
static int likeliest_gap(const struct puzzle *puzzle, const struct solutions *found)
{
    const int last = rules_cell_count(&puzzle->rules) - 1;
    int first = NO_CELL;
    for (int cell = 0; cell <= last; cell++) {
        if (found->first[cell] == found->second[cell]) {
            continue;
        }
        if (puzzle->cells[last - cell] != 0) {
            return cell;
        }
        first = first == NO_CELL ? cell : first;
    }
    return first;
}

static void run(struct job *job)
{
    struct inspection *result = &((struct inspecting *)job)->result;
    struct solutions found;
    result->verdict = making_solve(&result->puzzle, &job->cancel, &found, &result->cause);
    if (result->verdict == VERDICT_UNIQUE) {
        result->level = making_grade(&result->puzzle, &job->cancel);
    } else if (result->verdict == VERDICT_SEVERAL) {
        const int cell = likeliest_gap(&result->puzzle, &found);
        result->open_cell = cell;
        result->open_values[0] = int_min(found.first[cell], found.second[cell]);
        result->open_values[1] = int_max(found.first[cell], found.second[cell]);
    }
}

static void finish(struct job *job, struct app *app)
{
    const struct inspecting *work = (struct inspecting *)job;
    work->done(app, work->context, &work->result);
}

struct job *inspection_new(const struct puzzle *puzzle, inspection_listener *done, void *context)
{
    struct inspecting *work = memory_new(1, sizeof *work);
    work->job = (struct job){.run = run, .finish = finish};
    work->result = (struct inspection){.puzzle = *puzzle, .level = LEVEL_ANY, .open_cell = NO_CELL};
    work->done = done;
    work->context = context;
    return &work->job;
}

void inspection_play(struct app *app, const struct inspection *result)
{
    making_start(app, &(struct order){.puzzle = result->puzzle, .level = result->level});
}
