/* A trade is a set of cells in which two values can change places and leave the grid valid, such as
 * the corners of a rectangle in two boxes. Unlike a symmetry, it gives an essentially different
 * grid. Trades that share no cell can be made in any combination. */
#ifndef CORE_GRIDS_TRADES_H
#define CORE_GRIDS_TRADES_H

#include "core/geometry.h"

/* A cell in a trade holds a code in place of its value: two for each trade, above the values. */
enum {
    TRADES_MAX = 16,
    TRADE_CODES_START = BOARD_SIZE_MAX + 1,
    TRADE_CODES_END = TRADE_CODES_START + 2 * TRADES_MAX,
};

struct trades {
    uint8_t count;
    uint8_t values[TRADES_MAX][2];
};

/* Finds trades in a completed grid that leave its first `kept_cells` alone, and puts their codes in
 * the grid. */
struct trades trades_mark(const struct geometry *geometry, int kept_cells, uint8_t *grid);

/* Given a label for each value, adds one for each code. Bit n of `made` makes trade n. */
static inline void trades_label(const struct trades *trades, uint64_t made,
                                uint8_t labels[TRADE_CODES_END])
{
    const int count = trades->count;
    for (int trade = 0; trade < count; trade++, made >>= 1) {
        labels[TRADE_CODES_START + 2 * trade] = labels[trades->values[trade][made & 1]];
        labels[TRADE_CODES_START + 2 * trade + 1] = labels[trades->values[trade][~made & 1]];
    }
}

#endif
