#include "core/search/cage_sums.h"

struct listing {
    value_set *combinations;
    size_t count, capacity;
};

/* Whether the sum lies between those of the `count` lowest and the `count` highest values. */
static bool is_in_range(value_set allowed, int count, int sum)
{
    value_set low = allowed;
    value_set high = allowed;
    int least = 0;
    int most = 0;
    for (int i = 0; i < count; i++) {
        if (low == 0) {
            return false;
        }
        least += values_take(&low);
        most += values_highest(high);
        high ^= values_only(values_highest(high));
    }
    return least <= sum && sum <= most;
}

static void list_from(struct listing *listing, value_set chosen, value_set allowed, int count,
                      int sum)
{
    if (count == 0) {
        listing->combinations[listing->count++] = chosen;
        return;
    }
    while (listing->count < listing->capacity && allowed != 0) {
        const int value = values_take(&allowed);
        if (value * count > sum) {
            return;
        }
        const int rest = sum - value;
        const bool can_end = count == 2
                                 ? rest > 0 && rest <= BOARD_SIZE_MAX && values_have(allowed, rest)
                                 : is_in_range(allowed, count - 1, rest);
        if (can_end && count == 2) {
            list_from(listing, chosen | values_only(value) | values_only(rest), 0, 0, 0);
        } else if (can_end) {
            list_from(listing, chosen | values_only(value), allowed, count - 1, rest);
        }
    }
}

size_t cage_sum_combinations(value_set allowed, int count, int sum, value_set *combinations,
                             size_t capacity)
{
    struct listing listing = {.capacity = capacity};
    listing.combinations = combinations;
    if (capacity > 0 && count >= 0 && is_in_range(allowed, count, sum)) {
        list_from(&listing, 0, allowed, count, sum);
    }
    return listing.count;
}

bool cage_sum_is_possible(value_set allowed, int count, int sum)
{
    value_set first;
    return cage_sum_combinations(allowed, count, sum, &first, 1) == 1;
}
