#include "format/reading.h"

#include "format/line.h"
#include "support/test.h"

struct text read_bytes(const char *bytes, size_t length, const struct reader_rules *rules)
{
    struct reader *reader = reader_from_memory(bytes, length, rules);
    struct text summary = {0};
    struct reading reading;
    for (enum read_result result; (result = reader_next(reader, &reading)) != READ_END;) {
        if (result == READ_PUZZLE) {
            line_write(&summary, &reading.puzzle, reading.puzzle.cells);
        } else {
            text_format(&summary, "%zu%c %s", reading.line, result == READ_FAILED ? '!' : ':',
                        reading.error.text);
        }
        text_add_char(&summary, '\n');
    }
    reader_free(reader);
    text_truncate(&summary, summary.length - 1);
    return summary;
}

void assert_reads_as(const char *input, const char *expected)
{
    struct text summary = read_bytes(input, strlen(input), NULL);
    ck_assert_msg(strcmp(text_string(&summary), expected) == 0,
                  "%.900s\nreads as\n%.900s\nand not as\n%.900s", input, text_string(&summary),
                  expected);
    text_free(&summary);
}

void add_rows(struct text *out, const char *cells, struct layout layout)
{
    const int size = line_size_of(strlen(cells));
    for (int cell = 0; cell < size * size; cell++) {
        text_add(out, cell % size == 0 ? layout.before_row : layout.between_cells);
        if (cells[cell] == '.') {
            text_add(out, layout.empty);
        } else {
            text_format(out, "%d", value_of_symbol(cells[cell]));
        }
        text_add(out, cell % size == size - 1 ? layout.after_row : "");
    }
}
