/* What is done with a damaged database. */
#ifndef STORE_RECOVERY_H
#define STORE_RECOVERY_H

#include "store/database.h"

/* Renames the closed database and its -wal to a name not yet taken, which `aside` gets. On
 * failure errno has the cause. */
bool recovery_set_aside(const char *path, struct text *aside);

/* Copies all that is sound into a new database, and returns the number of games. */
int recovery_salvage(const char *aside, struct database *fresh);

#endif
