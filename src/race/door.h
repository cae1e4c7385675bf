/* Whom the host favours among connections that have no seat, so that a crowd cannot keep a friend
 * out. Both return an index in the host's callers. */
#ifndef RACE_DOOR_H
#define RACE_DOOR_H

#include "race/host.h"

/* A closed connection, or else the oldest from the origin that has most. */
int door_choose_place(const struct host *host);

/* Whose code to check next, or RACE_NOBODY: one from the origin that has fewest. Among equals it is
 * the newest and the oldest by turns, which gets past both a burst and a steady guesser. */
int door_choose_queued(const struct host *host);

#endif
