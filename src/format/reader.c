#include "format/reader.h"

#include <stdlib.h>

#include "core/i18n.h"
#include "core/memory.h"
#include "format/classic.h"
#include "format/input.h"
#include "format/line.h"

struct reader {
    struct input input;
    bool found;
};

struct reader *reader_from_descriptor(int descriptor, const struct reader_rules *rules)
{
    (void)rules;
    struct reader *reader = memory_new(1, sizeof *reader);
    reader->input.descriptor = descriptor;
    return reader;
}

struct reader *reader_from_memory(const char *bytes, size_t length,
                                  const struct reader_rules *rules)
{
    struct reader *reader = reader_from_descriptor(-1, rules);
    reader->input.memory = (struct span){length > 0 ? bytes : "", length};
    return reader;
}

void reader_free(struct reader *reader)
{
    input_free(&reader->input);
    free(reader);
}

enum read_result reader_next(struct reader *reader, struct reading *reading)
{
    struct input *input = &reader->input;
    struct span line;
    enum input_result result;
    while ((result = input_take_line(input, &line)) != INPUT_END) {
        if (result == INPUT_NEEDS_MORE) {
            input_fill(input, INPUT_FOREVER);
        } else if (result == INPUT_LINE && line.length > 0) {
            reader->found = true;
            reading->line = input->line;
            reading->title[0] = '\0';
            return line_parse(line.bytes, line.length, &reading->puzzle, &reading->error)
                       ? READ_PUZZLE
                       : READ_INVALID;
        }
    }
    if (reader->found) {
        return READ_END;
    }
    reader->found = true;
    reading->line = 1;
    error_set(&reading->error, "%s", input->failed ? input->error.text : _("no puzzle found"));
    return READ_FAILED;
}

bool reader_would_block(struct reader *reader)
{
    return !span_has(input_peek(&reader->input), '\n') && !input_fill(&reader->input, 0);
}

size_t reader_take_classic(struct reader *reader, uint8_t *cells, size_t *lines, size_t capacity)
{
    size_t count = 0;
    size_t length = 0;
    while (count < capacity &&
           (length = classic_take_line(input_peek(&reader->input), cells + count * 81)) > 0) {
        input_skip(&reader->input, length, 1);
        lines[count++] = reader->input.line;
        reader->found = true;
    }
    return count;
}
