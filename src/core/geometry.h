/* A puzzle's rules as data: its houses, its cages and the peers of each cell. */
#ifndef CORE_GEOMETRY_H
#define CORE_GEOMETRY_H

#include "core/cell_set.h"
#include "core/puzzle.h"

enum {
    HOUSES_MAX = 3 * BOARD_SIZE_MAX + 2,
    CELL_HOUSES_MAX = 5,
    PEERS_MAX = (CELL_HOUSES_MAX + 1) * (BOARD_SIZE_MAX - 1),
};

enum { NO_HOUSE = -1 };

/* In the order that a geometry lists them. A jigsaw region is a HOUSE_BOX. */
enum house_kind { HOUSE_BOX, HOUSE_COLUMN, HOUSE_ROW, HOUSE_DIAGONAL, HOUSE_KINDS };

/* `size` cells, ascending, that hold each value once. Diagonal 0 starts at the top left. */
struct house {
    enum house_kind kind;
    int number; /* among its kind, from 0 */
    uint16_t cells[BOARD_SIZE_MAX];
    struct cell_set members;
};

/* Not a house: no value repeats in it, but it need not hold them all. */
struct cage {
    int sum;
    int cell_count;
    uint16_t cells[BOARD_SIZE_MAX];
};

/* Peers are the other cells of a cell's houses and of its cage. */
struct cell_links {
    int house_count;
    int peer_count;
    int cage; /* or NO_CAGE */
    uint8_t houses[CELL_HOUSES_MAX];
    uint8_t slots[CELL_HOUSES_MAX]; /* the cell's index in each of those houses */
    uint16_t peers[PEERS_MAX];      /* ascending */
    struct cell_set sees;
};

struct geometry {
    struct rules rules;
    int size;
    int cell_count;
    int house_count;
    int cage_count;
    int first_house[HOUSE_KINDS]; /* where each kind starts in `houses` */
    struct house houses[HOUSES_MAX];
    struct cage *cages;
    struct cell_links links[];
};

/* Ignores the givens. The puzzle's regions must have `size` cells each. */
struct geometry *geometry_new(const struct puzzle *puzzle);
void geometry_free(struct geometry *geometry);

/* A cell does not see itself. */
static inline bool geometry_sees(const struct geometry *geometry, int a, int b)
{
    return cell_set_has(&geometry->links[a].sees, b);
}

/* The values that none of the cell's peers holds in `cells`. */
value_set geometry_free_values(const struct geometry *geometry, const uint8_t *cells, int cell);

/* The values that each house holds in `cells`. False if one holds a value twice. */
bool geometry_held_values(const struct geometry *geometry, const uint8_t *cells,
                          value_set held[HOUSES_MAX]);

/* Finds the first two peers that hold one value. */
bool geometry_find_clash(const struct geometry *geometry, const uint8_t *cells, int clash[2]);

/* True if `cells` is full, has no clash and meets every cage's sum. */
bool geometry_is_solved(const struct geometry *geometry, const uint8_t *cells);

#endif
