#include "format/style.h"

#include "format/symbols.h"
#include "format/tokens.h"

struct style style_numbered(int number)
{
    static const struct style styles[STYLE_SPELLINGS] = {
        {.spelling = SPELLING_TOKENS},
        {.spelling = SPELLING_TOKENS, .delimiter = ','},
        {.spelling = SPELLING_TOKENS, .delimiter = ';'},
        {.spelling = SPELLING_TOKENS, .delimiter = '\t'},
        {.spelling = SPELLING_TOKENS, .delimiter = '|'},
        {.spelling = SPELLING_TOKENS, .delimiter = '&'},
        {.spelling = SPELLING_CHARACTERS},
        {.spelling = SPELLING_PENCIL},
    };
    return styles[number];
}

/* A bullet that the row also uses for an empty cell is one. */
static int left_label(const struct cells *cells)
{
    const int label = token_ordinal(cells->written[0]);
    for (size_t i = 1; i < cells->count && label == ORDINAL_BULLET; i++) {
        if (token_symbol(cells->written[i]) == token_symbol(cells->written[0])) {
            return NO_ORDINAL;
        }
    }
    return label;
}

static void drop_labels(const struct style *style, struct cells *cells)
{
    cells->label = NO_ORDINAL;
    if (cells->count < 2 || cells->count > CELLS_MAX) {
        return;
    }
    if (style->label_right) {
        const int label = token_ordinal(cells->written[--cells->count]);
        cells->label = label == ORDINAL_BULLET ? NO_ORDINAL : label;
    }
    if (style->label_left) {
        const int label = left_label(cells);
        cells->label = !style->label_right || label == cells->label ? label : NO_ORDINAL;
        memmove(cells->written, cells->written + 1, --cells->count * sizeof cells->written[0]);
    }
}

static void split_characters(struct cells *cells)
{
    if (cells->count == 0 || cells->count > CELLS_MAX) {
        return;
    }
    const struct span last = cells->written[cells->count - 1];
    const char *end = last.bytes + last.length;
    cells->count = 0;
    for (const char *place = cells->written[0].bytes; place < end; place++) {
        if (!is_separator(*place) && cells->count++ < CELLS_MAX) {
            cells->written[cells->count - 1] = (struct span){place, 1};
        }
    }
}

void style_split(const struct style *style, struct span text, struct cells *cells)
{
    cells->count = tokens_split(text, style->delimiter, cells->written, CELLS_MAX);
    drop_labels(style, cells);
    if (style->spelling == SPELLING_CHARACTERS) {
        split_characters(cells);
    }
}

char style_symbol(const struct style *style, struct span written, int size)
{
    if (style->spelling == SPELLING_PENCIL && size <= 9 && token_is_pencilled(written, size)) {
        return '.';
    }
    const char symbol = token_symbol(written);
    const int value = value_of_symbol(symbol);
    const bool may_count_from_a = size >= 16 && written.length == 1 && is_letter(symbol);
    const bool fits = value >= 0 ? value <= size : is_small_symbol(symbol);
    return fits || may_count_from_a ? symbol : NO_SYMBOL;
}
