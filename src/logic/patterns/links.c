#include "logic/patterns/links.h"

#include "core/memory.h"
#include "logic/patterns/sets.h"

/* The value's places in one house, which are to be split in two. */
struct split {
    const struct position *position;
    const struct cell_set *holders; /* all of the value's places */
    int house;
    uint32_t places;
};

/* Sets a bit for each house, the split one aside, that holds all of the slots. False if none. */
static bool find_houses(const struct split *split, uint32_t slots, uint64_t houses[2])
{
    const struct position *position = split->position;
    const struct cell_links *links =
        &position->geometry->links[house_cell(position, split->house, slots)];
    houses[0] = houses[1] = 0;
    for (int i = 0; i < links->house_count; i++) {
        const int other = links->houses[i];
        if (other != split->house &&
            house_slots_within(position, split->house, slots, other) == slots) {
            houses[other >> 6] |= (uint64_t)1 << (other & 63);
        }
    }
    return (houses[0] | houses[1]) != 0;
}

static void add_link(const struct split *split, uint32_t first, struct link_list *links)
{
    const uint32_t groups[] = {first, split->places & ~first};
    struct link link;
    if (!find_houses(split, groups[1], link.ends[1].houses) ||
        !find_houses(split, groups[0], link.ends[0].houses)) {
        return;
    }
    for (int side = 0; side < 2; side++) {
        struct link_end *end = &link.ends[side];
        end->cells = house_cells(split->position, split->house, groups[side]);
        const struct cell_set seeing = cells_seeing_all(split->position, &end->cells);
        end->targets = cells_in_both(&seeing, split->holders);
    }
    link.house = split->house;
    link.grouped = values_count(split->places) > 2;
    link.cells = cells_in_either(&link.ends[0].cells, &link.ends[1].cells);
    LIST_ADD(links, link);
}

/* One group is all the places that some other house holds. Where the two groups' houses cross at
 * a place, it can go with either. */
static void add_grouped_links(const struct split *split, struct link_list *links)
{
    const struct position *position = split->position;
    const uint32_t lowest = split->places & -split->places;
    uint32_t tried[CELL_HOUSES_MAX * BOARD_SIZE_MAX];
    int tried_count = 0;
    for (uint32_t left = split->places; left != 0;) {
        const struct cell_links *cell =
            &position->geometry->links[house_take_cell(position, split->house, &left)];
        for (int i = 0; i < cell->house_count; i++) {
            const uint32_t group =
                house_slots_within(position, split->house, split->places, cell->houses[i]);
            if (group == split->places || !bits_are_several(group)) {
                continue;
            }
            tried[tried_count] = (group & lowest) != 0 ? group : split->places & ~group;
            int earliest = 0;
            while (tried[earliest] != tried[tried_count]) {
                earliest++;
            }
            if (earliest == tried_count) {
                add_link(split, tried[tried_count++], links);
            }
        }
    }
}

void links_find(const struct position *position, int value, struct link_list *links)
{
    const struct cell_set holders = cells_with_value(position, value);
    links->count = 0;
    for (int house = 0; house < position->geometry->house_count; house++) {
        const struct split split = {position, &holders, house, position->places[house][value - 1]};
        const int count = values_count(split.places);
        if (count == 2) {
            add_link(&split, split.places & -split.places, links);
        } else if (count > 2) {
            add_grouped_links(&split, links);
        }
    }
}
