#include "core/grids/patterns.h"

#include <stdlib.h>
#include <string.h>

#include "core/grids/listing.h"
#include "core/memory.h"
#include "core/search/fill.h"
#include "core/search/solver.h"

enum {
    DRAWN_MAX = 1 << 18,       /* bounds the memory and the time before the first grid */
    DRAWN_IF_LISTABLE = 16384, /* listing is the quicker way to more */
    REPEATS_MAX = 300,         /* in a row: the board has few patterns left, or none */
    TRADING_SIZE_MIN = 8,      /* below it, the first rows tell too few patterns apart */
    KEY_ROWS = 3,
};

struct collector {
    struct patterns *patterns;
    const struct patterns_request *request;
    struct rng *rng;
    struct puzzle board;
    struct geometry *geometry;
    uint64_t unlisted; /* grids that a listing has yet to visit */
};

/* An open-addressed set, never more than half full. 0 is an empty slot. */
struct hash_set {
    uint64_t *slots;
    size_t capacity;
};

/* False if it was there already. */
static bool hash_set_add(struct hash_set *set, uint64_t hash)
{
    size_t slot = (size_t)(hash % set->capacity);
    while (set->slots[slot] != 0 && set->slots[slot] != hash) {
        slot = (slot + 1) % set->capacity;
    }
    const bool added = set->slots[slot] != hash;
    set->slots[slot] = hash;
    return added;
}

/* The cells that tell a pattern from all the others, and that no trade may touch. */
static int key_cell_count(int size)
{
    return size * (size >= TRADING_SIZE_MIN ? KEY_ROWS : size);
}

/* Naming each value by its column in the first row makes the hash the same under any labels. Two
 * keys with one hash only cost a pattern; they cannot let a repeat through. */
static uint64_t hash_key(int size, const uint8_t *grid)
{
    uint8_t column_of[BOARD_SIZE_MAX + 1];
    for (int column = 0; column < size; column++) {
        column_of[grid[column]] = (uint8_t)column;
    }
    uint64_t hash = 0;
    for (int cell = size; cell < key_cell_count(size); cell++) {
        hash = rng_new(hash, column_of[grid[cell]]).state;
    }
    return hash;
}

static void relabel_at_random(const struct collector *collector, const uint8_t *grid, uint8_t *out)
{
    const struct rules *rules = &collector->request->rules;
    uint8_t labels[BOARD_SIZE_MAX];
    for (int column = 0; column < rules->size; column++) {
        labels[column] = (uint8_t)(PATTERN_CORNER + column);
    }
    const int fixed = collector->request->fixed_corner;
    rng_shuffle(collector->rng, labels + fixed, rules->size - fixed, 1);
    uint8_t label_of[BOARD_SIZE_MAX + 1];
    for (int column = 0; column < rules->size; column++) {
        label_of[grid[column]] = labels[column];
    }
    for (int cell = 0; cell < rules_cell_count(rules); cell++) {
        out[cell] = label_of[grid[cell]];
    }
}

static void add_pattern(const struct collector *collector, const uint8_t *grid)
{
    struct patterns *patterns = collector->patterns;
    const struct geometry *geometry = collector->geometry;
    patterns->records = memory_grow(patterns->records, &patterns->capacity, patterns->count + 1,
                                    patterns->record_size);
    struct pattern *pattern =
        (struct pattern *)(patterns->records + patterns->count++ * patterns->record_size);
    relabel_at_random(collector, grid, pattern->codes);
    pattern->trades = trades_mark(geometry, key_cell_count(geometry->size), pattern->codes);
    if (geometry->rules.regions == REGIONS_JIGSAW) {
        memcpy(pattern->codes + geometry->cell_count, collector->board.region_of,
               geometry->cell_count);
    }
}

/* A jigsaw gets new regions for each grid. */
static bool draw_grid(struct collector *collector, struct budget *budget, uint8_t *grid)
{
    const struct rules *rules = &collector->request->rules;
    if (collector->geometry != NULL && rules->regions != REGIONS_JIGSAW) {
        return fill_grid(collector->geometry, collector->rng, budget, grid);
    }
    geometry_free(collector->geometry);
    collector->geometry = fill_new_board(rules, collector->rng, budget, &collector->board, grid);
    return collector->geometry != NULL;
}

/* Each pattern that is needed has a budget of its own; those for variety share the last one. */
static void draw_patterns(struct collector *collector)
{
    const struct patterns_request *request = collector->request;
    const struct patterns *patterns = collector->patterns;
    const size_t goal = request->needed > request->wanted ? request->needed : request->wanted;
    struct hash_set keys = {memory_new(2 * goal, sizeof *keys.slots), 2 * goal};
    struct budget budget = {0};
    for (int repeats = 0; patterns->count < goal && repeats < REPEATS_MAX;) {
        if (patterns->count < request->needed) {
            budget.steps = SOLVER_DEFAULT_BUDGET;
        }
        uint8_t grid[CELLS_MAX];
        if (!draw_grid(collector, &budget, grid)) {
            break;
        }
        if (hash_set_add(&keys, hash_key(request->rules.size, grid))) {
            add_pattern(collector, grid);
            repeats = 0;
        } else {
            repeats++;
        }
    }
    free(keys.slots);
}

/* Keeps each grid with the chance that ends at exactly the number needed. */
static void sample_listed(void *context, const uint8_t *grid)
{
    struct collector *collector = context;
    const uint64_t missing = collector->request->needed - collector->patterns->count;
    if (rng_next(collector->rng) % collector->unlisted-- < missing) {
        add_pattern(collector, grid);
    }
}

/* Starts afresh, and returns how many patterns exist. */
static uint64_t list_patterns(struct collector *collector)
{
    struct patterns *patterns = collector->patterns;
    geometry_free(collector->geometry);
    puzzle_init(&collector->board, &collector->request->rules);
    collector->geometry = geometry_new(&collector->board);
    patterns->count = 0;

    const uint64_t existing = listing_run(collector->geometry, NULL, NULL);
    if (existing >= collector->request->needed) {
        collector->unlisted = existing;
        listing_run(collector->geometry, sample_listed, collector);
        rng_shuffle(collector->rng, patterns->records, (int)patterns->count, patterns->record_size);
    }
    return existing;
}

bool patterns_collect(struct patterns *patterns, const struct patterns_request *request,
                      struct rng *rng, struct shortage *shortage)
{
    const int layers = request->rules.regions == REGIONS_JIGSAW ? 2 : 1;
    *patterns = (struct patterns){
        .record_size = sizeof(struct pattern) + (size_t)layers * rules_cell_count(&request->rules),
    };
    struct collector collector = {.patterns = patterns, .request = request, .rng = rng};
    const bool listable = listing_is_quick(&request->rules);

    *shortage = (struct shortage){SHORTAGE_ALLOWED, DRAWN_MAX};
    if (request->needed <= (listable ? DRAWN_IF_LISTABLE : DRAWN_MAX)) {
        draw_patterns(&collector);
        *shortage = (struct shortage){SHORTAGE_FOUND, patterns->count};
    }
    if (listable && patterns->count < request->needed) {
        *shortage = (struct shortage){SHORTAGE_EXISTING, list_patterns(&collector)};
    }
    geometry_free(collector.geometry);
    return patterns->count >= request->needed;
}

void patterns_free(struct patterns *patterns)
{
    free(patterns->records);
}
