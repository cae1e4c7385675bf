#include "core/values.h"
#include "format/reading.h"
#include "support/test.h"

#define SIXTEEN_BAND                                                                               \
    "1..A...G...2.B.."                                                                             \
    "................"                                                                             \
    "..C.....7.....E."                                                                             \
    "................"
#define SIXTEEN SIXTEEN_BAND SIXTEEN_BAND SIXTEEN_BAND SIXTEEN_BAND
#define NOT_81(line, count) #line ": wrong number of cells: " #count ", where a 9x9 puzzle has 81\n"

static const int widths[] = {40, 64, 72, 76, 80};

static void add_wrapped(struct text *out, const char *cells, int length, int width)
{
    for (int start = 0; start < length; start += width) {
        text_format(out, "> %.*s\n", int_min(width, length - start), cells + start);
    }
}

TEST_EACH(a_wrapped_line_is_one_puzzle, COUNT_OF(widths))
{
    struct text input = {0};
    text_add(&input, "Hello,\n");
    add_wrapped(&input, SIXTEEN, 16 * 16, widths[_i]);
    text_add(&input, ">\n");
    add_wrapped(&input, NINE, 9 * 9, widths[_i]);
    add_wrapped(&input, NINE, 9 * 9, widths[_i]);
    assert_reads_as(input.bytes, SIXTEEN "\n" NINE "\n" NINE);
    text_free(&input);
}

static const struct {
    int length, width;
    const char *rest, *expected;
} faults[] = {
    {80, 72, NINE, NOT_81(1, 80) NINE},
    {80, 80, "2\n" NINE, NOT_81(1, 80) NINE},
    {72, 72, NINE_ROWS("", "\n"), NOT_81(1, 72) NINE},
    {80, 80, NINE ".\n" NINE, NOT_81(1, 80) NOT_81(2, 82) NINE},
};

TEST_EACH(a_short_line_takes_no_cells_from_the_next_puzzle, COUNT_OF(faults))
{
    struct text input = {0};
    add_wrapped(&input, NINE, faults[_i].length, faults[_i].width);
    text_add(&input, faults[_i].rest);
    assert_reads_as(input.bytes, faults[_i].expected);
    text_free(&input);
}
