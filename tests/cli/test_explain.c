#include "cli/examples.h"

static int cell_of(const json_t *candidate)
{
    const char *name = json_string_value(json_object_get(candidate, "cell"));
    return (name[1] - '1') * 9 + name[3] - '1';
}

static char symbol_of(const json_t *candidate)
{
    return value_symbol((int)json_integer_value(json_object_get(candidate, "value")));
}

/* Makes the placements in `cells`, and holds the removals to the solution. */
static void replay(const json_t *steps, char *cells, const char *solution)
{
    for (size_t index = 0; index < json_array_size(steps); index++) {
        const json_t *step = json_array_get(steps, index);
        const json_t *place = json_object_get(step, "place");
        const json_t *remove = json_object_get(step, "remove");
        ck_assert_uint_gt(json_string_length(json_object_get(step, "text")), 0);
        ck_assert(json_is_array(place) && json_is_array(remove));
        for (size_t i = 0; i < json_array_size(place); i++) {
            cells[cell_of(json_array_get(place, i))] = symbol_of(json_array_get(place, i));
        }
        for (size_t i = 0; i < json_array_size(remove); i++) {
            ck_assert_int_ne(solution[cell_of(json_array_get(remove, i))],
                             symbol_of(json_array_get(remove, i)));
        }
    }
}

TEST(the_steps_lead_to_the_solution)
{
    const char *solution = output_of(SUDOKU(EXTREME, "solve"));
    json_t *object = json_of(output_of(SUDOKU(EXTREME, "explain", "--json")));
    char cells[] = EXTREME "\n";
    assert_field(object, "puzzle", "\"" EXTREME "\"");
    replay(json_object_get(object, "steps"), cells, solution);
    ck_assert_str_eq(cells, solution);
    json_decref(object);
}

TEST(a_step_has_its_technique_a_short_rating_and_its_evidence)
{
    const char *line = output_of(SUDOKU(HARD, "explain", "--json"));
    assert_contains(line, "{\"technique\": \"pointing\", \"rating\": 2.6, \"text\": \"");
    assert_contains(line, "\"houses\": [\"box ");
}

TEST(the_steps_for_a_cell_stop_at_that_cell)
{
    json_t *object = json_of(output_of(SUDOKU(EASY, "explain", "--json", "--cell", "R1C5")));
    const json_t *steps = json_object_get(object, "steps");
    char cells[] = EASY;
    replay(steps, cells, EASY_SOLVED);
    ck_assert_ptr_nonnull(strchr(cells, '.'));
    assert_field(json_array_get(steps, json_array_size(steps) - 1), "place",
                 "[{\"cell\": \"r1c5\", \"value\": 8}]");
    json_decref(object);
}

TEST(the_text_numbers_the_steps_and_shows_a_chain_link_by_link)
{
    const char *text = output_of(SUDOKU(EXTREME "\n" EASY "\n", "explain"));
    assert_contains(text, "Puzzle: " EXTREME "\n  1. hidden-single (1.2): r");
    assert_contains(text, "): remove ");
    assert_contains(text, "\n       - ");
    assert_contains(text, "\n\nPuzzle: " EASY "\n");
    assert_contains(text, "\nSolution: " EASY_SOLVED "\n");
    assert_contains(output_of(SUDOKU(EASY, "explain", "--cell=r1c5")), "\nSo r1c5 is 8.\n");
}

TEST(a_given_needs_no_steps)
{
    assert_outcome(SUDOKU(EASY, "explain", "--cell=r1c3"), 0,
                   "Puzzle: " EASY "\nr1c3 is given as 5, and needs no steps.\n", "");
    assert_contains(output_of(SUDOKU(EASY, "explain", "--cell=r1c3", "--json")),
                    "\"given\": true, \"steps\": []}\n");
}

TEST(a_cell_off_the_board_is_named)
{
    assert_outcome(SUDOKU(SMALL, "explain", "--cell=r1c5"), 2, "invalid\n",
                   "sudoku: stdin:1: r1c5 is not on this 4x4 board\n");
}

TEST(every_line_of_json_is_an_object)
{
    assert_outcome(SUDOKU(FIVE_SOLUTIONS "\n" UNSOLVABLE "\n", "explain", "--json"), 1,
                   "{\"error\": \"multiple\"}\n{\"error\": \"none\"}\n", "");
}
