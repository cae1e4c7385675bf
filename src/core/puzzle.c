#include "core/puzzle.h"

#include <stdio.h>
#include <string.h>

void puzzle_init(struct puzzle *puzzle, const struct rules *rules)
{
    const struct rules kept = *rules;
    memset(puzzle, 0, sizeof *puzzle);
    memset(puzzle->cage_of, NO_CAGE, sizeof puzzle->cage_of);
    puzzle->rules = kept;
    if (!rules_have_boxes(&kept)) {
        return;
    }
    const int rows = rules_box_rows(&kept);
    const int columns = rules_box_columns(&kept);
    for (int row = 0; row < kept.size; row++) {
        for (int column = 0; column < kept.size; column++) {
            puzzle->region_of[row * kept.size + column] =
                (uint8_t)(row / rows * rows + column / columns);
        }
    }
}

void puzzle_init_from(struct puzzle *puzzle, const struct rules *rules, const char *symbols)
{
    puzzle_init(puzzle, rules);
    for (int cell = 0; cell < rules_cell_count(&puzzle->rules); cell++) {
        puzzle->cells[cell] = (uint8_t)value_of_symbol(symbols[cell]);
    }
}

void puzzle_renumber_regions(struct puzzle *puzzle)
{
    uint8_t numbers[BOARD_SIZE_MAX] = {0}; /* from 1 */
    uint8_t count = 0;
    for (int cell = 0; cell < rules_cell_count(&puzzle->rules); cell++) {
        uint8_t *number = &numbers[puzzle->region_of[cell]];
        *number = *number == 0 ? ++count : *number;
        puzzle->region_of[cell] = (uint8_t)(*number - 1);
    }
}

bool puzzle_equal(const struct puzzle *a, const struct puzzle *b)
{
    const size_t cells = (size_t)rules_cell_count(&a->rules);
    return rules_equal(&a->rules, &b->rules) && a->cage_count == b->cage_count &&
           memcmp(a->cells, b->cells, cells) == 0 &&
           memcmp(a->region_of, b->region_of, cells) == 0 &&
           memcmp(a->cage_of, b->cage_of, cells * sizeof a->cage_of[0]) == 0 &&
           memcmp(a->cage_sum, b->cage_sum, a->cage_count * sizeof a->cage_sum[0]) == 0;
}

int puzzle_given_count(const struct puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < rules_cell_count(&puzzle->rules); cell++) {
        count += puzzle->cells[cell] != 0;
    }
    return count;
}

struct cell_name cell_name(int size, int cell)
{
    struct cell_name name;
    snprintf(name.text, sizeof name.text, "r%dc%d", cell / size + 1, cell % size + 1);
    return name;
}
