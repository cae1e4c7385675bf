/* Patterns: completed grids that stay different from each other whatever labels their values are
 * given and whichever of their trades are made. No trade touches the first row. */
#ifndef CORE_GRIDS_PATTERNS_H
#define CORE_GRIDS_PATTERNS_H

#include "core/grids/trades.h"
#include "core/rng.h"

enum { PATTERN_CORNER = 1 };

struct pattern {
    struct trades trades;
    uint8_t codes[]; /* each cell's value or trade code; then, in a jigsaw, each cell's region */
};

struct patterns {
    uint8_t *records;
    size_t record_size;
    size_t count, capacity;
};

struct patterns_request {
    struct rules rules; /* cages play no part */
    uint64_t needed;
    uint64_t wanted;   /* for variety: as far as they exist and are quick to fill */
    bool fixed_corner; /* every top-left value is PATTERN_CORNER */
};

/* Why fewer than are needed can be had, and how many can. */
struct shortage {
    enum { SHORTAGE_EXISTING, SHORTAGE_FOUND, SHORTAGE_ALLOWED } cause;
    uint64_t patterns;
};

/* Call patterns_free whatever the result. */
bool patterns_collect(struct patterns *patterns, const struct patterns_request *request,
                      struct rng *rng, struct shortage *shortage);
void patterns_free(struct patterns *patterns);

static inline const struct pattern *patterns_at(const struct patterns *patterns, size_t index)
{
    return (const struct pattern *)(patterns->records + index * patterns->record_size);
}

#endif
