#include "support/sketch.h"

#include "logic/patterns/patterns.h"
#include "support/boards.h"
#include "support/test.h"

static value_set read_values(const char *symbols)
{
    value_set values = 0;
    for (; *symbols >= '1' && *symbols <= '9'; symbols++) {
        values |= values_only(*symbols - '0');
    }
    return values;
}

static void confine_values(struct position *position, const char *word)
{
    const struct geometry *geometry = position->geometry;
    const char *kinds = "bcrd";
    const int house = geometry->first_house[strchr(kinds, word[0]) - kinds] + word[1] - '1';
    const value_set slots = read_values(strchr(word, '@') + 1);
    for (int slot = 0; slot < geometry->size; slot++) {
        if (!values_have(slots, slot + 1)) {
            position_remove(position, geometry->houses[house].cells[slot], read_values(word + 3));
        }
    }
}

static void apply_word(struct position *position, const char *word, size_t length)
{
    const int cell = (word[1] - '1') * position->geometry->size + word[3] - '1';
    if ((int)length == position->geometry->cell_count) {
        for (int given = 0; given < (int)length; given++) {
            if (word[given] != '.') {
                position_place(position, given, value_of_symbol(word[given]));
            }
        }
    } else if (word[2] == ':') {
        confine_values(position, word);
    } else if (word[4] == ':') {
        position_place(position, cell, value_of_symbol(word[5]));
    } else {
        position_remove(position, cell, ~read_values(word + 5));
    }
}

void sketch_position(struct position *position, const struct geometry *geometry, const char *sketch)
{
    position_init(position, geometry, (uint8_t[CELLS_MAX]){0});
    while (*sketch != '\0') {
        const size_t length = strcspn(sketch, " ");
        apply_word(position, sketch, length);
        sketch += length + strspn(sketch + length, " ");
    }
}

void sketch_open(struct sketched *sketched, const char *variant, int size, const char *sketch)
{
    sketched->geometry = board_blank(variant, size);
    sketch_position(&sketched->position, sketched->geometry, sketch);
    sketched->steps = (struct step_list){0};
}

void sketch_close(struct sketched *sketched)
{
    step_list_free(&sketched->steps);
    geometry_free(sketched->geometry);
}

struct step_list steps_of(step_finder *find, const struct position *position, bool every)
{
    struct step_list steps = {0};
    find(&(struct step_search){.position = position,
                               .budget = &(struct budget){.steps = BUDGET_UNLIMITED},
                               .max_rating = RATING_ANY,
                               .evidence = true,
                               .every = every,
                               .found = &steps});
    return steps;
}

step_finder *sketch_finder(enum technique technique)
{
    static step_finder *const finders[TECHNIQUE_COUNT] = {
        [TECHNIQUE_FULL_HOUSE] = find_full_house,
        [TECHNIQUE_HIDDEN_SINGLE] = find_hidden_single,
        [TECHNIQUE_DIRECT_POINTING] = find_direct_pointing,
        [TECHNIQUE_DIRECT_CLAIMING] = find_direct_claiming,
        [TECHNIQUE_DIRECT_HIDDEN_PAIR] = find_direct_hidden_pair,
        [TECHNIQUE_NAKED_SINGLE] = find_naked_single,
        [TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = find_direct_hidden_triple,
        [TECHNIQUE_POINTING] = find_pointing,
        [TECHNIQUE_CLAIMING] = find_claiming,
        [TECHNIQUE_NAKED_PAIR] = find_naked_pair,
        [TECHNIQUE_X_WING] = find_x_wing,
        [TECHNIQUE_HIDDEN_PAIR] = find_hidden_pair,
        [TECHNIQUE_NAKED_TRIPLE] = find_naked_triple,
        [TECHNIQUE_SWORDFISH] = find_swordfish,
        [TECHNIQUE_HIDDEN_TRIPLE] = find_hidden_triple,
        [TECHNIQUE_SKYSCRAPER] = find_two_strong_links,
        [TECHNIQUE_TWO_STRING_KITE] = find_two_strong_links,
        [TECHNIQUE_TURBOT_FISH] = find_two_strong_links,
        [TECHNIQUE_EMPTY_RECTANGLE] = find_two_strong_links,
        [TECHNIQUE_XY_WING] = find_xy_wing,
        [TECHNIQUE_XYZ_WING] = find_xyz_wing,
        [TECHNIQUE_UNIQUE_RECTANGLE] = find_unique_loop,
        [TECHNIQUE_UNIQUE_LOOP] = find_unique_loop,
        [TECHNIQUE_NAKED_QUAD] = find_naked_quad,
        [TECHNIQUE_JELLYFISH] = find_jellyfish,
        [TECHNIQUE_HIDDEN_QUAD] = find_hidden_quad,
        [TECHNIQUE_THREE_STRONG_LINKS] = find_three_strong_links,
        [TECHNIQUE_WXYZ_WING] = find_wxyz_wing,
        [TECHNIQUE_BUG] = find_bug,
        [TECHNIQUE_FOUR_STRONG_LINKS] = find_four_strong_links,
        [TECHNIQUE_VWXYZ_WING] = find_vwxyz_wing,
        [TECHNIQUE_ALIGNED_PAIR_EXCLUSION] = find_aligned_pair_exclusion,
        [TECHNIQUE_UVWXYZ_WING] = find_uvwxyz_wing,
        [TECHNIQUE_TUVWXYZ_WING] = find_tuvwxyz_wing,
        [TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION] = find_aligned_triple_exclusion,
    };
    return finders[technique];
}

struct step_list sketch_steps(const struct position *position, enum technique technique)
{
    struct step_list steps = steps_of(sketch_finder(technique), position, true);
    size_t kept = 0;
    for (size_t i = 0; i < steps.count; i++) {
        if (steps.items[i].technique == technique) {
            steps.items[kept++] = steps.items[i];
        } else {
            step_free(&steps.items[i]);
        }
    }
    steps.count = kept;
    return steps;
}

static void write_candidates(struct text *out, const struct candidate_list *list, int size,
                             char sign)
{
    value_set values[CELLS_MAX] = {0};
    for (size_t i = 0; i < list->count; i++) {
        values[list->items[i].cell] |= values_only(list->items[i].value);
    }
    for (int cell = 0; cell < size * size; cell++) {
        if (values[cell] != 0) {
            text_format(out, "%s%s%c", out->length > 0 ? " " : "", cell_name(size, cell).text,
                        sign);
        }
        while (values[cell] != 0) {
            text_add_char(out, value_symbol(values_take(&values[cell])));
        }
    }
}

struct text sketch_results(const struct step *step, int size)
{
    struct text results = {0};
    write_candidates(&results, &step->remove, size, '-');
    write_candidates(&results, &step->place, size, ':');
    return results;
}
