#include "logic/patterns/tuples.h"

#include "logic/patterns/sets.h"

static bool extend(const struct tuple_search *search, uint32_t open, uint32_t chosen,
                   uint32_t covered, int missing)
{
    if (missing == 0) {
        return values_count(covered) == search->width &&
               search->visit(search->context, chosen, covered);
    }
    int left = values_count(open);
    if (!budget_spend(search->budget, left)) {
        return true;
    }
    for (; left >= missing; left--) {
        const int index = bits_take(&open);
        const uint32_t wider = covered | search->sets[index];
        if (values_count(wider) <= search->width &&
            extend(search, open, chosen | 1U << index, wider, missing - 1)) {
            return true;
        }
    }
    return false;
}

bool tuples_find(const struct tuple_search *search)
{
    uint32_t open = 0;
    for (int index = 0; index < search->set_count; index++) {
        const uint32_t set = search->sets[index];
        if (bits_are_several(set) && values_count(set | search->start) <= search->width) {
            open |= 1U << index;
        }
    }
    return extend(search, open & ~search->left_out, 0, search->start, search->members);
}
