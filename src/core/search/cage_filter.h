/* Removes the candidates that one sum rules out. Both are false if the sum cannot be met, and
 * exact once every cell has one candidate. */
#ifndef CORE_SEARCH_CAGE_FILTER_H
#define CORE_SEARCH_CAGE_FILTER_H

#include "core/search/cage_sums.h"
#include "core/search/options.h"

/* For cells in which no value repeats. */
bool cage_filter_distinct(struct options *options, const struct cage *cage,
                          struct cage_sum_memo *memo);

/* For cells whose values may repeat. */
bool cage_filter_loose(struct options *options, const struct cage *cage);

#endif
