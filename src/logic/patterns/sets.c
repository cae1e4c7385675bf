#include "logic/patterns/sets.h"

value_set house_values(const struct position *position, int house, uint32_t slots)
{
    value_set values = 0;
    while (slots != 0) {
        values |= position->candidates[house_take_cell(position, house, &slots)];
    }
    return values;
}

uint32_t house_slots_within(const struct position *position, int house, uint32_t slots, int other)
{
    const struct house *houses = position->geometry->houses;
    uint32_t within = 0;
    while (slots != 0) {
        const int slot = bits_take(&slots);
        within |= (uint32_t)cell_set_has(&houses[other].members, houses[house].cells[slot]) << slot;
    }
    return within;
}

struct cell_set house_cells(const struct position *position, int house, uint32_t slots)
{
    struct cell_set cells = {0};
    while (slots != 0) {
        cell_set_add(&cells, house_take_cell(position, house, &slots));
    }
    return cells;
}

void house_candidates(const struct position *position, int house,
                      value_set candidates[BOARD_SIZE_MAX])
{
    for (int slot = 0; slot < position->geometry->size; slot++) {
        candidates[slot] = position->candidates[position->geometry->houses[house].cells[slot]];
    }
}
