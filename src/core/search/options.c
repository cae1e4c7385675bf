#include "core/search/options.h"

#include <string.h>

static inline void toggle(struct options *options, int cell, int value)
{
    const struct cell_links *links = &options->geometry->links[cell];
    options->candidates[cell] ^= values_only(value);
    for (int i = 0, count = links->house_count; i < count; i++) {
        options->places[links->houses[i]][value - 1] ^= 1U << links->slots[i];
    }
}

static inline void strike(struct options *options, int cell, int value)
{
    toggle(options, cell, value);
    options->trail[options->trail_length++] = (struct candidate){(uint16_t)cell, (uint8_t)value};
}

void options_remove(struct options *options, int cell, value_set values)
{
    for (values &= options->candidates[cell]; values != 0;) {
        strike(options, cell, values_take(&values));
    }
}

void options_keep_places(struct options *options, int house, int value, uint32_t kept)
{
    const uint16_t *cells = options->geometry->houses[house].cells;
    for (uint32_t rest = options->places[house][value - 1] & ~kept; rest != 0; rest &= rest - 1) {
        strike(options, cells[__builtin_ctz(rest)], value);
    }
}

static void fill(struct options *options, int cell, int value)
{
    const struct cell_links *links = &options->geometry->links[cell];
    options->cells[cell] = (uint8_t)value;
    for (int i = 0; i < links->house_count; i++) {
        options_keep_places(options, links->houses[i], value, 1U << links->slots[i]);
    }
}

static inline bool follow_cell(struct options *options, int cell)
{
    const value_set left = options->candidates[cell];
    if (left == 0) {
        options->cell_failures[cell]++;
        return false;
    }
    if (!bits_are_several(left) && options->cells[cell] == 0) {
        fill(options, cell, values_lowest(left));
    }
    return true;
}

static inline bool follow_places(struct options *options, int house, int value)
{
    const uint32_t left = options->places[house][value - 1];
    if (left == 0) {
        options->place_failures[house][value - 1]++;
        return false;
    }
    const int first = options->geometry->houses[house].cells[__builtin_ctz(left)];
    if (!bits_are_several(left)) {
        options_remove(options, first, ~values_only(value));
        return true;
    }
    const struct cell_links *links = &options->geometry->links[first];
    for (int i = 0; i < links->house_count; i++) {
        const int other = links->houses[i];
        if ((left & ~options->shared[house][other]) == 0) {
            options_keep_places(options, other, value, options->shared[other][house]);
        }
    }
    return true;
}

bool options_propagate(struct options *options)
{
    while (options->followed < options->trail_length) {
        const struct candidate removed = options->trail[options->followed++];
        const struct cell_links *links = &options->geometry->links[removed.cell];
        options->work++;
        if (!follow_cell(options, removed.cell)) {
            return false;
        }
        for (int i = 0; i < links->house_count; i++) {
            if (!follow_places(options, links->houses[i], removed.value)) {
                return false;
            }
        }
    }
    return true;
}

void options_undo(struct options *options, int trail_length)
{
    while (options->trail_length > trail_length) {
        const struct candidate removed = options->trail[--options->trail_length];
        toggle(options, removed.cell, removed.value);
        options->cells[removed.cell] = 0;
    }
    options->followed = trail_length;
}

/* Touches only the part that the board uses: most searches are short. */
static void clear(struct options *options, const struct geometry *geometry)
{
    options->geometry = geometry;
    options->work = geometry->cell_count;
    options->trail_length = options->followed = 0;
    memset(options->candidates, 0, geometry->cell_count * sizeof options->candidates[0]);
    memset(options->cell_failures, 0, geometry->cell_count * sizeof options->cell_failures[0]);
    memset(options->places, 0, geometry->house_count * sizeof options->places[0]);
    memset(options->place_failures, 0, geometry->house_count * sizeof options->place_failures[0]);
    memset(options->shared, 0, geometry->house_count * sizeof options->shared[0]);
}

static void add_cell(struct options *options, int cell, const value_set *held)
{
    const struct cell_links *links = &options->geometry->links[cell];
    value_set values = values_all(options->geometry->size);
    for (int i = 0; i < links->house_count; i++) {
        values &= ~held[links->houses[i]];
        for (int j = 0; j < links->house_count; j++) {
            options->shared[links->houses[i]][links->houses[j]] |= 1U << links->slots[i];
        }
    }
    if (options->cells[cell] != 0) {
        values = values_only(options->cells[cell]);
    }
    while (values != 0) {
        toggle(options, cell, values_take(&values));
    }
}

bool options_init(struct options *options, const struct geometry *geometry, const uint8_t *cells)
{
    value_set held[HOUSES_MAX];
    if (!geometry_held_values(geometry, cells, held)) {
        return false;
    }
    clear(options, geometry);
    memcpy(options->cells, cells, geometry->cell_count);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        add_cell(options, cell, held);
    }
    bool possible = true;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        possible &= follow_cell(options, cell);
    }
    for (int house = 0; house < geometry->house_count; house++) {
        for (value_set open = values_all(geometry->size) & ~held[house]; open != 0;) {
            possible &= follow_places(options, house, values_take(&open));
        }
    }
    return possible;
}
