/* Reads a position as sets. A set of `slots` has bit i for a house's cell i. */
#ifndef LOGIC_PATTERNS_SETS_H
#define LOGIC_PATTERNS_SETS_H

#include "logic/position.h"

enum { NO_HOUSE = -1 };

/* Removes the lowest bit of a set that is not empty, and returns its index. */
static inline int bits_take(uint32_t *bits)
{
    return values_take(bits) - 1;
}

static inline bool bits_are_several(uint32_t bits)
{
    return (bits & (bits - 1)) != 0;
}

static inline bool bits_are_one(uint32_t bits)
{
    return (bits ^ (bits - 1)) > bits - 1;
}

/* The cell of the lowest slot. */
static inline int house_cell(const struct position *position, int house, uint32_t slots)
{
    return position->geometry->houses[house].cells[__builtin_ctz(slots)];
}

/* Removes the lowest slot, and returns its cell. */
static inline int house_take_cell(const struct position *position, int house, uint32_t *slots)
{
    return position->geometry->houses[house].cells[bits_take(slots)];
}

/* The cell's slot as a set: empty if it is not in the house. */
static inline uint32_t house_slot(const struct position *position, int house, int cell)
{
    const struct cell_links *links = &position->geometry->links[cell];
    for (int i = 0; i < links->house_count; i++) {
        if (links->houses[i] == house) {
            return 1U << links->slots[i];
        }
    }
    return 0;
}

/* The slots that have any of the values. */
static inline uint32_t house_places(const struct position *position, int house, value_set values)
{
    uint32_t slots = 0;
    while (values != 0) {
        slots |= position->places[house][bits_take(&values)];
    }
    return slots;
}

static inline uint32_t house_empty_slots(const struct position *position, int house)
{
    uint32_t slots = 0;
    for (int index = 0; index < position->geometry->size; index++) {
        slots |= position->places[house][index];
    }
    return slots;
}

/* The values that any of the slots has. */
value_set house_values(const struct position *position, int house, uint32_t slots);

/* Those of the slots whose cells are in the other house too. */
uint32_t house_slots_within(const struct position *position, int house, uint32_t slots, int other);

struct cell_set house_cells(const struct position *position, int house, uint32_t slots);

/* Those of each slot in turn. */
void house_candidates(const struct position *position, int house,
                      value_set candidates[BOARD_SIZE_MAX]);

#endif
