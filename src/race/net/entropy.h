/* Secrets from the system's entropy. Both are false, with errno set, if there is none. */
#ifndef RACE_NET_ENTROPY_H
#define RACE_NET_ENTROPY_H

#include "race/view.h"

bool entropy_make_key(struct race_key *key);

/* Easy to read aloud and to copy by eye. */
bool entropy_make_code(char code[RACE_CODE_MAX + 1]);

#endif
