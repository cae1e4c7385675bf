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

static inline struct cell_set cells_in_both(const struct cell_set *a, const struct cell_set *b)
{
    struct cell_set both;
    for (int word = 0; word < CELL_SET_WORDS; word++) {
        both.words[word] = a->words[word] & b->words[word];
    }
    return both;
}

static inline struct cell_set cells_in_either(const struct cell_set *a, const struct cell_set *b)
{
    struct cell_set either;
    for (int word = 0; word < CELL_SET_WORDS; word++) {
        either.words[word] = a->words[word] | b->words[word];
    }
    return either;
}

static inline bool cells_overlap(const struct cell_set *a, const struct cell_set *b)
{
    uint64_t shared = 0;
    for (int word = 0; word < CELL_SET_WORDS; word++) {
        shared |= a->words[word] & b->words[word];
    }
    return shared != 0;
}

/* The lowest cell above `after`, or NO_CELL. Pass NO_CELL for the first. */
static inline int cells_next(const struct cell_set *cells, int after)
{
    uint64_t wanted = UINT64_MAX << ((after + 1) & 63);
    for (int word = (after + 1) >> 6; word < CELL_SET_WORDS; word++) {
        if ((cells->words[word] & wanted) != 0) {
            return word * 64 + __builtin_ctzll(cells->words[word] & wanted);
        }
        wanted = UINT64_MAX;
    }
    return NO_CELL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` is a name to declare. */
#define FOR_EACH_CELL(cell, cells)                                                                 \
    for (int cell = cells_next(cells, NO_CELL); cell != NO_CELL; cell = cells_next(cells, cell))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The cells that see every one of a set that is not empty. */
struct cell_set cells_seeing_all(const struct position *position, const struct cell_set *cells);

struct cell_set cells_with_value(const struct position *position, int value);

/* Those with from `fewest` to `most` candidates. */
struct cell_set cells_with_candidates(const struct position *position, int fewest, int most);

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

/* The slots of those of the cells that are in the house. */
uint32_t house_slots_of(const struct position *position, int house, const struct cell_set *cells);

/* Those of each slot in turn. */
void house_candidates(const struct position *position, int house,
                      value_set candidates[BOARD_SIZE_MAX]);

#endif
