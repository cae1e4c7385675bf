#include "core/grids/grids.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/grids/patterns.h"
#include "core/memory.h"
#include "core/search/cages.h"

/* Up to VARIETY_MIN grids each have their own pattern. Then there is one for every GRIDS_A_PATTERN,
 * which keeps filling a small part of the work. */
enum { VARIETY_MIN = 1024, VARIETY_MAX = 8192, GRIDS_A_PATTERN = 1024 };

struct grids {
    struct grids_request request;
    struct patterns patterns;
    uint64_t label_seed, trade_seed, cage_seed;
};

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* The values that a labelling is free to move start here. */
static int lowest_free_value(const struct grids_request *request)
{
    return request->first != 0 ? PATTERN_CORNER + 1 : 1;
}

/* Stops short of overflow, where it is more than any request. */
static uint64_t labelling_count(const struct grids_request *request)
{
    uint64_t count = 1;
    for (int choices = request->rules.size - lowest_free_value(request) + 1; choices > 1;
         choices--) {
        count = count > UINT64_MAX / choices ? UINT64_MAX : count * choices;
    }
    return count;
}

static void explain_shortage(const struct grids_request *request, struct shortage shortage,
                             struct error *error)
{
    static const char *const bounds[] = {
        [SHORTAGE_EXISTING] = "there are only",
        [SHORTAGE_FOUND] = "the search found only",
        [SHORTAGE_ALLOWED] = "one run is limited to",
    };
    error_set(error, "cannot make %" PRIu64 " distinct %dx%d %s grids%s: %s %" PRIu64,
              request->count, request->rules.size, request->rules.size,
              rules_variant(&request->rules).text,
              request->first != 0 ? " with that first value" : "", bounds[shortage.cause],
              shortage.patterns * labelling_count(request));
}

struct grids *grids_new(const struct grids_request *request, struct error *error)
{
    struct grids *grids = memory_new(1, sizeof *grids);
    struct rng rng = rng_new(request->seed, 0);
    grids->request = *request;
    grids->label_seed = rng_next(&rng);
    grids->trade_seed = rng_next(&rng);
    grids->cage_seed = rng_next(&rng);

    const uint64_t share = lesser(request->count / GRIDS_A_PATTERN, VARIETY_MAX);
    const struct patterns_request wish = {
        .rules = request->rules,
        .needed = (request->count - 1) / labelling_count(request) + 1,
        .wanted = share > VARIETY_MIN ? share : lesser(request->count, VARIETY_MIN),
        .fixed_corner = request->first != 0,
    };
    struct shortage shortage;
    if (!patterns_collect(&grids->patterns, &wish, &rng, &shortage)) {
        explain_shortage(request, shortage, error);
        grids_free(grids);
        return NULL;
    }
    return grids;
}

void grids_free(struct grids *grids)
{
    patterns_free(&grids->patterns);
    free(grids);
}

static void swap_labels(uint8_t *labels, int a, int b)
{
    const uint8_t held = labels[a];
    labels[a] = labels[b];
    labels[b] = held;
}

/* A shuffle that takes its choices from the digits of `number`, so that no two numbers give the
 * same one. Each choice is turned by an amount that the choices before it decide. */
static void make_labelling(const struct grids *grids, uint64_t number, uint8_t *labels)
{
    const int size = grids->request.rules.size;
    for (int value = 1; value <= size; value++) {
        labels[value] = (uint8_t)value;
    }
    if (grids->request.first != 0) {
        swap_labels(labels, PATTERN_CORNER, grids->request.first);
    }
    struct rng turns = rng_new(grids->label_seed, 0);
    for (int value = lowest_free_value(&grids->request); value < size; value++) {
        const int choices = size - value + 1;
        const int digit = (int)(number % choices);
        number /= choices;
        swap_labels(labels, value, value + (digit + rng_below(&turns, choices)) % choices);
        turns = rng_new(turns.state, digit);
    }
}

void grids_make(const struct grids *grids, uint64_t start, size_t count, uint8_t *cells)
{
    const struct patterns *patterns = &grids->patterns;
    const int cell_count = rules_cell_count(&grids->request.rules);
    uint64_t labelling = start / patterns->count;
    size_t index = (size_t)(start % patterns->count);
    uint8_t labels[TRADE_CODES_END];
    make_labelling(grids, labelling, labels);

    for (size_t made = 0; made < count; made++, index++, cells += cell_count) {
        if (index == patterns->count) {
            index = 0;
            make_labelling(grids, ++labelling, labels);
        }
        const struct pattern *pattern = patterns_at(patterns, index);
        trades_label(&pattern->trades, rng_new(grids->trade_seed, start + made).state, labels);
#pragma GCC unroll 8
        for (int cell = 0; cell < cell_count; cell++) {
            cells[cell] = labels[pattern->codes[cell]];
        }
    }
}

bool grids_share_board(const struct grids *grids)
{
    return grids->request.rules.regions != REGIONS_JIGSAW && !grids->request.rules.killer;
}

void grids_board(const struct grids *grids, uint64_t number, const uint8_t *cells,
                 struct puzzle *board)
{
    const struct rules *rules = &grids->request.rules;
    puzzle_init(board, rules);
    if (rules->regions == REGIONS_JIGSAW) {
        const int cell_count = rules_cell_count(rules);
        const size_t index = (size_t)(number % grids->patterns.count);
        memcpy(board->region_of, patterns_at(&grids->patterns, index)->codes + cell_count,
               cell_count);
    }
    if (rules->killer) {
        struct rng rng = rng_new(grids->cage_seed, number);
        cages_cut(board, cells, CAGE_CELLS_USUAL_MAX, &rng);
    }
}
