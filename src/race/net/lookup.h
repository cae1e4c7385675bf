/* A name lookup that can be abandoned, which the system's cannot: it runs on a thread of its own.
 */
#ifndef RACE_NET_LOOKUP_H
#define RACE_NET_LOOKUP_H

#include "race/net/address.h"

struct lookup;

struct lookup *lookup_start(const struct endpoint *endpoint);
bool lookup_is_done(const struct lookup *lookup);

/* As endpoint_resolve, once it is done. */
bool lookup_result(const struct lookup *lookup, struct addresses *found, struct error *error);

/* Never waits for the thread. */
void lookup_free(struct lookup *lookup);

#endif
