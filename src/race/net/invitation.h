/* The commands that let others join. */
#ifndef RACE_NET_INVITATION_H
#define RACE_NET_INVITATION_H

#include <ifaddrs.h>

#include "race/net/address.h"
#include "race/race.h"

/* Names the address that the host listens on or, for a wildcard, those of `interfaces` that others
 * can reach: IPv4 first, and loopback only if there is nothing else. */
void invitation_init(struct race_invitation *invitation, const union address *listening,
                     const struct ifaddrs *interfaces, const char *code);

#endif
