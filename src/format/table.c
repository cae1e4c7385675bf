#include "format/table.h"

#include "core/rules.h"
#include "format/margins.h"
#include "format/tokens.h"

enum {
    WIDTH_MAX = 63,
    TITLE_CHARACTERS_MAX = 6,
    PENCILLED_MIN = 4, /* fewer are more likely slips of the hand */
};

/* What one style makes of one row. */
struct measure {
    int width;
    int label;
    int pencilled;
    bool sound;
    uint64_t filled; /* a bit for each field that is not empty */
};

struct trial {
    const struct row *rows;
    int count;
    struct measure measures[TABLE_ROWS_MAX];
    struct table table;
};

static struct measure measure_row(const struct style *style, const struct row *row)
{
    struct cells cells;
    style_split(style, row->text, &cells);
    struct measure measure = {.label = cells.label, .sound = cells.count <= WIDTH_MAX};
    measure.width = measure.sound ? (int)cells.count : 0;
    for (int i = 0; i < measure.width; i++) {
        const struct span written = cells.written[i];
        measure.sound &= style_symbol(style, written, measure.width) != NO_SYMBOL;
        measure.filled |= (uint64_t)(written.length > 0) << i;
        measure.pencilled += written.length > 1;
    }
    return measure;
}

static int commonest_width(const struct trial *trial)
{
    int votes[WIDTH_MAX + 1] = {0};
    int best = 0;
    for (int i = 0; i < trial->count; i++) {
        const int width = trial->measures[i].width;
        if (trial->rows[i].kind == ROW_CELLS && width >= BOARD_SIZE_MIN) {
            votes[width] += trial->rows[i].counts ? 1 : 2;
            best = votes[width] >= votes[best] ? width : best;
        }
    }
    return best;
}

/* Whether the other rows write an empty cell as a hollow row with this mark does. */
static bool is_mark_in_use(const struct trial *trial, char mark)
{
    for (int i = 0; i < trial->count; i++) {
        const struct measure *measure = &trial->measures[i];
        if (trial->rows[i].kind == ROW_CELLS &&
            (mark != '\0' ? span_has(trial->rows[i].text, mark)
                          : bits_count(measure->filled) < measure->width)) {
            return true;
        }
    }
    return false;
}

static bool is_numeric_title(const struct trial *trial, int index)
{
    const struct row *row = &trial->rows[index];
    return row->characters <= TITLE_CHARACTERS_MAX && row->tokens <= 3 &&
           trial->measures[index].width * 3 <= trial->table.width * 2;
}

/* Leaves out borders, and titles and labels above. `labelled` says to leave out any row of labels
 * above or below, even one that could be cells. */
static void select_rows(struct trial *trial, bool labelled)
{
    static const char marks[] = {'\0', '-', '_', '*'};
    struct table *table = &trial->table;
    bool in_use[128] = {false};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        in_use[(int)marks[i]] = is_mark_in_use(trial, marks[i]);
    }
    const struct row *header = NULL;
    bool begun = false;
    table->count = 0;
    for (int i = 0; i < trial->count; i++) {
        const struct row *row = &trial->rows[i];
        if (row->kind == ROW_HOLLOW) {
            if (in_use[(int)row->mark] && trial->measures[i].width == table->width) {
                table->rows[table->count++] = (uint16_t)i;
            }
        } else if (!begun && header == NULL && labelled && row->counts) {
            header = row;
            table->count = 0;
        } else if (header != NULL && i == trial->count - 1 && row->counts &&
                   table->count >= BOARD_SIZE_MIN && table->count != table->width - 1) {
            break;
        } else if (begun || !is_numeric_title(trial, i)) {
            table->rows[table->count++] = (uint16_t)i;
            begun = true;
        }
    }
}

static int band_of(int size, bool across)
{
    const struct rules rules = rules_plain(size);
    if (!rules_have_boxes(&rules)) {
        return size;
    }
    return across ? rules_box_columns(&rules) : rules_box_rows(&rules);
}

static bool is_a_size(int size)
{
    return size >= BOARD_SIZE_MIN && size <= BOARD_SIZE_MAX;
}

static bool fit_rows(struct trial *trial)
{
    struct table *table = &trial->table;
    bool spare[TABLE_ROWS_MAX];
    for (int i = 0; i < table->count; i++) {
        spare[i] = trial->rows[table->rows[i]].kind == ROW_HOLLOW;
    }
    if (!is_a_size(table->size) ||
        !margins_choose(spare, table->count, table->size, band_of(table->size, false), true)) {
        return false;
    }
    const int count = table->count;
    table->count = 0;
    for (int i = 0; i < count; i++) {
        table->rows[table->count] = table->rows[i];
        table->count += !spare[i];
    }
    return true;
}

/* Tries a board of that size in a wider table of fields. */
static bool fit_columns(struct trial *trial, int size)
{
    struct table *table = &trial->table;
    uint64_t filled = 0;
    for (int i = 0; i < table->count; i++) {
        const struct measure *measure = &trial->measures[table->rows[i]];
        filled |= measure->width == table->width ? measure->filled : 0;
    }
    bool spare[WIDTH_MAX];
    for (int column = 0; column < table->width; column++) {
        spare[column] = (filled >> column & 1) == 0;
    }
    if (!is_a_size(size) || size >= table->width ||
        !margins_choose(spare, table->width, size, band_of(size, true), false)) {
        return false;
    }
    table->size = size;
    if (!fit_rows(trial)) {
        table->size = table->width;
        return false;
    }
    for (int column = 0; column < table->width; column++) {
        table->spare_columns |= (uint64_t)spare[column] << column;
    }
    return true;
}

static bool fit(struct trial *trial)
{
    struct table *table = &trial->table;
    table->size = table->width;
    table->spare_columns = 0;
    if (table->style.delimiter == NO_DELIMITER) {
        return fit_rows(trial);
    }
    int first = table->count;
    int last = 0;
    for (int i = 0; i < table->count; i++) {
        if (trial->rows[table->rows[i]].kind == ROW_CELLS) {
            first = int_min(first, i);
            last = i;
        }
    }
    return fit_columns(trial, last - first + 1) || fit_rows(trial) ||
           fit_columns(trial, table->count);
}

/* How many labels are out of their series, which starts again with each grid. */
static int count_stray_labels(const struct trial *trial)
{
    const struct table *table = &trial->table;
    int up = 0;
    int down = 0;
    int bullets = 0;
    for (int i = 0; i < table->count; i++) {
        const int label = trial->measures[table->rows[i]].label;
        const int before = i > 0 ? trial->measures[table->rows[i - 1]].label : NO_ORDINAL;
        const bool starts = i % int_max(table->size, 1) == 0;
        up += !(starts && ordinal_is_first(label)) && !ordinal_follows(before, label);
        down += starts ? label != table->size : !ordinal_follows(label, before);
        bullets += label != ORDINAL_BULLET;
    }
    return int_min(int_min(up, down), bullets > 0 ? table->count : 0);
}

/* Higher is likelier: sound rows count most. -1 rules the style out. */
static int score(struct trial *trial, bool labelled)
{
    struct table *table = &trial->table;
    select_rows(trial, labelled);
    table->fits = fit(trial);
    int pencilled = 0;
    table->sound = 0;
    for (int i = 0; i < table->count; i++) {
        const struct measure *measure = &trial->measures[table->rows[i]];
        table->sound += measure->sound && measure->width == table->width;
        pencilled += measure->pencilled;
    }
    if (table->style.label_left || table->style.label_right) {
        const int strays = count_stray_labels(trial);
        table->fits &= strays == 0;
        if (strays * 4 > table->count) {
            return -1;
        }
    }
    if (table->width == 0 ||
        (table->style.spelling == SPELLING_PENCIL && pencilled < PENCILLED_MIN)) {
        return -1;
    }
    return (table->fits ? 1150 : 1000) * table->sound / int_max(table->count, 1) + table->fits;
}

static bool has_delimiter(const struct trial *trial, char delimiter)
{
    bool found = delimiter == NO_DELIMITER;
    for (int i = 0; i < trial->count && !found; i++) {
        found = span_has(trial->rows[i].text, delimiter);
    }
    return found;
}

static void try_style(struct trial *trial, bool has_header, struct table *best, int *best_score)
{
    struct table *table = &trial->table;
    for (int i = 0; i < trial->count; i++) {
        trial->measures[i] = measure_row(&table->style, &trial->rows[i]);
    }
    table->width = commonest_width(trial);
    for (int labelled = 0; labelled <= has_header; labelled++) {
        const int points = score(trial, labelled);
        if (points > *best_score) {
            *best_score = points;
            memcpy(best, table,
                   offsetof(struct table, rows) + table->count * sizeof table->rows[0]);
        }
    }
}

void table_find(const struct row *rows, int count, struct table *table)
{
    static const struct style sides[] = {{.label_left = true},
                                         {.label_left = false},
                                         {.label_right = true},
                                         {.label_left = true, .label_right = true}};
    struct trial trial;
    trial.rows = rows;
    trial.count = count;
    bool has_header = false;
    for (int i = 0; i < count && i < 4; i++) {
        has_header |= rows[i].counts;
    }
    memset(table, 0, offsetof(struct table, rows));
    int best_score = -1;
    for (int i = 0; i < COUNT_OF(sides) * STYLE_SPELLINGS && !table_is_perfect(table); i++) {
        /* With labels above and beside it, a grid also fits as one a size larger. */
        const int side = i / STYLE_SPELLINGS;
        struct style *style = &trial.table.style;
        *style = style_numbered(i % STYLE_SPELLINGS);
        style->label_left = sides[side < 2 && !has_header ? 1 - side : side].label_left;
        style->label_right = sides[side].label_right;
        if (has_delimiter(&trial, style->delimiter)) {
            try_style(&trial, has_header, table, &best_score);
        }
    }
}
