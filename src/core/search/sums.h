/* A killer's sums during a search: its cages, and what the rule of 45 adds to them. */
#ifndef CORE_SEARCH_SUMS_H
#define CORE_SEARCH_SUMS_H

#include "core/search/options.h"

struct sums;

struct sums *sums_new(const struct geometry *geometry);
void sums_free(struct sums *sums);

/* As options_propagate, with the sums too. */
bool sums_propagate(struct sums *sums, struct options *options);

#endif
