/* Every release must give the same puzzles: never change the bank, or a draw from the rng here. */
#include "core/daily/daily.h"

#include <string.h>

#include "core/rng.h"

enum { SIZE = 9, BAND = 3, WEEKS = 53, DAILY_SEED = 365 };

/* data/daily.txt: a puzzle a line, WEEKS of them for each day from Monday. */
extern const unsigned char data_daily_txt[];

enum level daily_level(int date)
{
    static const enum level levels[WEEKDAYS] = {LEVEL_EASY, LEVEL_MEDIUM, LEVEL_MEDIUM, LEVEL_HARD,
                                                LEVEL_HARD, LEVEL_EXPERT, LEVEL_EXTREME};
    return levels[date_weekday(date)];
}

static const char *bank_line(int date)
{
    const int week = (date - DATE_FIRST) / WEEKDAYS % WEEKS;
    const char *line = (const char *)data_daily_txt;
    for (int skipped = (int)date_weekday(date) * WEEKS + week; skipped > 0; skipped--) {
        line = strchr(line, '\n') + 1;
    }
    return line;
}

/* An order of rows or columns that keeps bands together, and givens symmetric under a half turn. */
static void shuffle_lines(struct rng *rng, int lines[SIZE])
{
    const int first_band = rng_below(rng, 2) * (SIZE - BAND);
    for (int i = 0; i < BAND; i++) {
        lines[i] = first_band + i;
    }
    rng_shuffle(rng, lines, BAND, sizeof lines[0]);
    lines[BAND] = BAND + rng_below(rng, 2) * (BAND - 1);
    lines[SIZE / 2] = SIZE / 2;
    for (int i = 0; i < SIZE / 2; i++) {
        lines[SIZE - 1 - i] = SIZE - 1 - lines[i];
    }
}

void daily_puzzle(int date, struct puzzle *puzzle)
{
    struct rng rng = rng_new(DAILY_SEED, (uint64_t)date);
    uint8_t values[SIZE + 1] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    int rows[SIZE];
    int columns[SIZE];
    rng_shuffle(&rng, values + 1, SIZE, sizeof values[0]);
    shuffle_lines(&rng, rows);
    shuffle_lines(&rng, columns);
    const bool transposed = rng_below(&rng, 2) == 1;

    const struct rules rules = rules_plain(SIZE);
    const char *line = bank_line(date);
    puzzle_init(puzzle, &rules);
    for (int cell = 0; cell < SIZE * SIZE; cell++) {
        const int row = rows[cell / SIZE];
        const int column = columns[cell % SIZE];
        const int source = transposed ? column * SIZE + row : row * SIZE + column;
        puzzle->cells[cell] = values[value_of_symbol(line[source])];
    }
}
