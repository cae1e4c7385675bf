/* The sets of distinct values that make a cage's sum. */
#ifndef CORE_SEARCH_CAGE_SUMS_H
#define CORE_SEARCH_CAGE_SUMS_H

#include <stddef.h>

#include "core/values.h"

/* Whether `count` distinct values of `allowed` can add up to `sum`. */
bool cage_sum_is_possible(value_set allowed, int count, int sum);

/* Lists up to `capacity` such sets, lowest values first, and returns how many it listed. */
size_t cage_sum_combinations(value_set allowed, int count, int sum, value_set *combinations,
                             size_t capacity);

#endif
