#include "race/door.h"

#include <string.h>

static bool is_stranger(const struct caller *caller)
{
    return caller->stage != CALLER_CLOSED && caller->stage < CALLER_ADMITTED;
}

/* How many strangers share a stranger's origin; 0 for a caller who has shown the code. */
static int crowd_of(const struct host *host, const struct caller *caller)
{
    int crowd = 0;
    for (int index = 0; is_stranger(caller) && index < PROTOCOL_CONNECTIONS_MAX; index++) {
        const struct caller *other = &host->callers[index];
        crowd += is_stranger(other) &&
                 memcmp(other->origin.bytes, caller->origin.bytes, sizeof other->origin.bytes) == 0;
    }
    return crowd;
}

struct choice {
    int index;
    int merit;
    uint64_t arrival;
};

static void consider(struct choice *best, struct choice other, bool prefer_newest)
{
    if (best->index == RACE_NOBODY || other.merit > best->merit ||
        (other.merit == best->merit && (other.arrival > best->arrival) == prefer_newest)) {
        *best = other;
    }
}

int door_choose_place(const struct host *host)
{
    struct choice best = {.index = RACE_NOBODY};
    for (int index = 0; index < PROTOCOL_CONNECTIONS_MAX; index++) {
        const struct caller *caller = &host->callers[index];
        if (caller->stage == CALLER_CLOSED) {
            return index;
        }
        if (caller->stage != CALLER_SEATED) {
            consider(&best, (struct choice){index, crowd_of(host, caller), caller->arrival}, false);
        }
    }
    return best.index;
}

int door_choose_queued(const struct host *host)
{
    struct choice best = {.index = RACE_NOBODY};
    for (int index = 0; index < PROTOCOL_CONNECTIONS_MAX; index++) {
        const struct caller *caller = &host->callers[index];
        if (caller->stage == CALLER_QUEUED) {
            consider(&best, (struct choice){index, -crowd_of(host, caller), caller->arrival},
                     host->checks_newest);
        }
    }
    return best.index;
}
