/* The players of a race, the leader first, with how far each has come. */
#ifndef UI_STANDINGS_H
#define UI_STANDINGS_H

#include "ui/flow.h"

enum { STANDINGS_MAX = 8 };

struct standing {
    const char *name;
    int place; /* from 1; 0 until they finish */
    int64_t time_ms;
    int percent;
    bool own, away;
};

struct standings {
    struct standing rows[STANDINGS_MAX];
    int count;
};

/* Puts the row after those that are ahead of it or level with it. */
void standings_add(struct standings *standings, struct standing row);

/* The finishing time, or else how much is filled. */
struct label standing_result(const struct standing *row);

/* A row each, for as many of the leaders as fit in `room` rows. */
void standings_draw(struct flow *flow, const struct standings *standings, int room);

#endif
