#include "format/reading.h"
#include "support/test.h"

#define ROWS "1..4\n.4..\n..2.\n2..3\n"
#define OTHER_ROWS ".3..\n2..1\n1..2\n..1.\n"
#define SIX "1....6.5....2...4...3..1....2.6....3"
#define TWELVE                                                                                     \
    "1..A...C...2"                                                                                 \
    ".B......3..."                                                                                 \
    "..4..7....A."                                                                                 \
    "5......B...."                                                                                 \
    "...C..1....8"                                                                                 \
    ".2......A..."                                                                                 \
    "....6....B.."                                                                                 \
    "..A....4...."                                                                                 \
    "C....2....7."                                                                                 \
    "...5....1..."                                                                                 \
    ".8..B......C"                                                                                 \
    "......A..5.."

static const char *const boards[] = {FOUR, SIX, NINE, TWELVE};

static const struct layout layouts[] = {
    {"", " ", "\n", "0"},
    {"  ", "   ", " \n", "_"},
    {"", "\t", "\n", "-"},
    {"", ",", "\n", ""},
    {"", ";", ";\n", ""},
    {"", "\t", "\n", ""},
    {",", ",", "\n", ""},
    {"\"", "\",\"", "\"\n", ""},
    {"", ", ", ",checked\n", "*"},
    {"| ", " | ", " |\n", ""},
    {"|**", "**|**", "**|\n", "."},
    {"> > ", " ", "\n", "."},
    {"", " ", "\n\n", "0"},
    {"- [", ", ", "]\n", "null"},
    {"", "\n", "\n", "0"},
    {"", " & ", " \\\\\n", "x"},
    {"", " & ", " \\\\ \\hline\n", ""},
    {"\\textbf{", "} & \\textbf{", "} \\\\ \\cline{1-4}\n", "\\cdot"},
    {"|", "|", "|.\n", " "},
    {"[tr][td]", "[/td][td]", "[/td][/tr]\n", ""},
    {"[b]", "[/b] [color=#ff0000][b]", "[/b][/color]\n", "."},
    {"", ".0,", ".0\n", "0"},
    {"\x1B[1m", "\x1B[0m ", "\n", "."},
    {"\u2551", "\u2502", "\u2551\n\u255F\u2500\u2562\n", "\u00B7"},
    {"", "\u3000", " # a row\n", "\uFF10"},
    {"", "&nbsp;", "<br>", "\u2013"},
    {"<tr><td>", "</td>\n<td class=\"c1\">", "</td></tr>\n", ""},
};

static void assert_layout_reads(const char *board, struct layout layout)
{
    struct text input = {0};
    struct text expected = {0};
    for (int copy = 1; copy <= 2; copy++) {
        text_format(&input, "Grid 0%d, 2031-05-06\n", copy);
        add_rows(&input, board, layout);
        text_add(&input, "\n");
    }
    text_format(&expected, "%s\n%s", board, board);
    assert_reads_as(input.bytes, expected.bytes);
    text_free(&input);
    text_free(&expected);
}

TEST_EACH(a_grid_reads_the_same_however_it_is_laid_out, COUNT_OF(layouts))
{
    for (int i = 0; i < COUNT_OF(boards); i++) {
        assert_layout_reads(boards[i], layouts[_i]);
    }
}

static const char *const fours[] = {
    "7.\n" ROWS "12\n",
    "06/05/2031\n16x16\n" ROWS,
    "Title\n-----\n" ROWS "-- \nA. Sender :((\n",
    "*-----*\n|1.|.4|\n|.4|..|\n|--+--|\n|..|2.|\n|2.|.3|\n*-----*\n",
    "1-|-4\n-4|--\n--|--\n--|2-\n2-|-3\n",
    "1. .4\n.4 ..\n\n# halfway\n.. 2.\n2. .3\n",
    "  A B C D\n1 1 . . 4\n2 . 4 . .\n3 . . 2 .\n4 2 . . 3\n  A B C D\n",
    "  12 34\nA 1. .4 A\nB .4 .. B\nC .. 2. C\nD 2. .3 D\n",
    ",0,1,2,3\n0,1,,,4\n1,,4,,\n2,,,2,\n3,2,,,3\n",
    "4 1..4\n3 .4..\n2 ..2.\n1 2..3\n",
    "1..4 1\n.4.. 2\n..2. 3\n2..3 4\n",
    "Row 1: 1 0 0 4\nRow 2: 0 4 0 0\nRow 3: 0 0 2 0\nRow 4: 2 0 0 3\n",
    "|  | c1 | c2 | c3 | c4 |\n|-|:-:|-|-|-|\n| r1 | 1 |  |  | 4 |\n| r2 |  | 4 |  |  |\n"
    "| r3 |  |  | 2 |  |\n| r4 | 2 |  |  | 3 |\n",
    "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n| 1 | | | 4 |\n| | 4 | | |\n| | | 2 | |\n| 2 | | | 3 "
    "|\n",
    "sep=;\nTitle;;;;\n;;;;\n;1;;;4\n;;4;;\n;;;2;\n;2;;;3\n;;;;\n;;;;\n",
    "1,0,,0,4\n0,4,,0,0\n,,,,\n0,0,,2,0\n2,0,,0,3\n",
    "1 23 u2 4\nu3 4 13 12\n34 13 2 u1\n2 0 14 3\n",
    "#A Someone 1234\n[Puzzle]\n" ROWS "[State]\n1234\n.4..\n..2.\n2..3\n[Colours]\n",
    "--- 1 ---\n[2031-05-06]\n2031-05-06T12:30:45Z\nID 4815162342\n" ROWS "+44 20 7946 0958\n",
    "20310506\n1 0 0 4\n0 4 0 0\n.......\n0 0 2 0\n2 0 0 3\n",
    "#######\n#1.#.4#\n#.4#..#\n#######\n#..#2.#\n#2.#.3#\n#######\n",
    "\"1\" \"\" \"\" \"4\"\n\"\" \"4\" \"\" \"\"\n\"\" \"\" \"2\" \"\"\n\"2\" \"\" \"\" \"3\"\n",
    "| 1 | - | - | 4 |\n|---|---|---|---|\n| - | 4 | - | - |\n| - | - | 2 | - |\n| 2 | - | - | 3 "
    "|\n",
    "+-----+-----+ top band\n| 1 . | . 4 |\n| . 4 | . . |\n+-----+-----+ (second band)\n"
    "| . . | 2 . |\n| 2 . | . 3 |\n+-----+-----+ the end\n",
    "| | | | |\n|---|---|---|---|\n| 1 | | | 4 |\n| | 4 | | |\n| | | 2 | |\n| 2 | | | 3 |\n",
    "[quote=\"A. Sender\"]Try 12: [code]" ROWS "[/code][/quote]\n",
    "[code]1..4\n.4..\n..2.\n2..3[/code]\n",
    "grid = \"\"\"1..4\n.4..\n..2.\n2..3\"\"\"\n",
    "s = \"1..4\\n.4..\\n..2.\\n2..3\\n\";\n",
    "1.000e+00 0.000e+00 0.000e+00 4.000e+00\n0 4E+00 0 0\n0 0 2 0\n2 0 0 3\n",
    "\u0661..\u0664\u2028.4..\f..2.\n2..3\x1A",
    "Caf\xE9 1\n1\xA0\x96\xA0\x96\xA0"
    "4\n\x95 4 \x97 .\n. . 2 .\n2 . . 3\n",
};

TEST_EACH(titles_borders_and_labels_are_not_cells, COUNT_OF(fours))
{
    assert_reads_as(fours[_i], FOUR);
}

static const struct sample series[] = {
    {ROWS OTHER_ROWS, FOUR "\n" OTHER_FOUR},
    {"1\n" ROWS "2\n" OTHER_ROWS, FOUR "\n" OTHER_FOUR},
    {ROWS "\n" NINE_ROWS("", "\n") FOUR, FOUR "\n" NINE "\n" FOUR},
    {NINE_ROWS("", "\n") ROWS, NINE "\n" FOUR},
    {"1234\n3412\n2143\n4321\n", "1234341221434321"},
    {"1,,,4\n,4,,\n,,2,\n,,,\n,,,\n,,,\n,,,\n1,2,,\n", "1..4.4....2.....\n............12.."},
    {"3\t\t2\t\n\t\t\t\n1\t\t\t\n\t3\t\t\n", "3.2.....1....3.."},
    {",,,2,5,\n2,,,,1,\n1,,,,,\n,,,1,,\n,,,,,\n,,,4,2,\n", "...25.2...1.1........1...........42."},
    {",C1,C2,C3,C4,C5,C6\nr1,1,,,,,6\nr2,,5,,,,\nr3,2,,,,4,\nr4,,,3,,,1\nr5,,,,,2,\nr6,6,,,,,3\n",
     "1....6.5....2...4...3..1....2.6....3"},
    {"1;4;;5;;\n;;;1;;\n;2;5;;;\n;;1;;2;5\n2;;;;;4\n3;1;;2;5;6\n",
     "14.5.....1...25.....1.252....431.256"},
    {"A,B,C,D\n1,,,4\n,4,,\n,,2,\n2,,,3\nA,B,C,D\n,3,,\n2,,,1\n1,,,2\n,,1,\n",
     FOUR "\n" OTHER_FOUR},
    {"1--4\n----\n--2-\n2--3\n", "1..4......2.2..3"},
    {"1\u20264\n"
     ".....\n.....\n.....\n.....\n",
     "latin:1...4...................."},
    {"#1.#.4#\n#..#..#\n#..#2.#\n#2.#.3#\n", "1..4......2.2..3"},
    {"rules: x\n" ROWS "\n" ROWS, "x:" FOUR "\n" FOUR},
    {"Rules: fill in the grid\n" ROWS, FOUR},
};

TEST_EACH(rows_are_counted_into_grids, COUNT_OF(series))
{
    assert_reads_as(series[_i].input, series[_i].expected);
}

#define NO_ROW "wrong number of rows: 3, where a grid 4 cells wide has 4\n"
#define TWO_WAYS "these rows read in more than one way: check their labels and ends\n"
#define FIVE_OF_SIX "wrong number of rows: 5, where a grid 6 cells wide has 6\n"
#define EXTRA_ROW "wrong number of rows: 5, where a grid 4 cells wide has 4\n"

static const struct sample faults[] = {
    {"1..4\n.4..\n..2.\n\n", "1: " NO_ROW},
    {"Grid 01\n1..4\n.4..\n..2.\nGrid 02\n", "2: " NO_ROW},
    {ROWS "2..3\n\n", "1: " EXTRA_ROW},
    {"1..4\n\n.4..\n..2.\n\n.3..\n2..1\n\n1..2\n..1.\n\n", "1: " NO_ROW OTHER_FOUR "\n"},
    {"1..4\n.4..\n\n.4..\n..2.\n2..3\n\n", "1: " EXTRA_ROW},
    {"1..4\n.4.\n..2.\n2..3\n", "2: wrong number of cells in this row: 3 instead of 4\n"},
    {"1..4\n.4...\n.2.\n2..3\n\n", "2: wrong number of cells in this row: 5 instead of 4\n"},
    {"1,,,4\n,4,\n,,2,\n2,,,3\n\n", "2: wrong number of cells in this row: 3 instead of 4\n"},
    {"1 0 0 4\n0 4 0 0\n0 0 12 0\n2 0 0 3\n\n",
     "3: r3c3 holds '12', which is not a value of a 4x4 puzzle\n"},
    {"1..4\n.4..\n..x.\n2..3\n\n", "3: r3c3 holds 'x', which is not a value of a 4x4 puzzle\n"},
    {"1 2 3 4\n1 . . 4\n. 4 . .\n. . 2 .\n\n", "2: " NO_ROW},
    {"A 1..4\nB .4..\nC ..2.\nD 2..3\nE 2..3\n\n", "1: " EXTRA_ROW},
    {"1 1..4\n2 .4..\n3 ..2.\n4 2..3\n4 2..3\n\n", "1: " EXTRA_ROW},
    {"1,0,0,4,\n0,4,0,0,\n0,0,2,0,\n2,0,0,3,\n2,0,0,3,\n\n", "1: " EXTRA_ROW},
    {"1\n0\n0\n4\n0\nEnd\n", "1: wrong number of cells: 5, where a 9x9 puzzle has 81\n"},
    {NINE_ROWS("", "\n") "1........\n=====\n" NINE_ROWS("", "\n") "-----\n",
     "1: wrong number of rows: 10, where a grid 9 cells wide has 9\n" NINE "\n"},
    {"r1 ....\nr2 ....\nr3 ....\nr4 ....\nr5 ....\n\n", "1: " EXTRA_ROW},
    {"1--4\n1--4\n--2-\n2--3\n----\n\n", "1: " TWO_WAYS},
    {"1,,,4\n,4,,\n,,,\n2,,,3\n2,,,3\n\n", "1: " TWO_WAYS},
    {"1) 0 4 0 0\n2) 0 0 0 4\n3) 0 0 0 4\n4) 0 0 0 0\n5) 0 3 0 0\n\n", "1: " EXTRA_ROW},
    {"  A B C D\n1 . . 4 .\n2 . . . 3\n3 . . 1 .\n4 . . 1 .\n5 1 2 3 4\n\n", "2: " EXTRA_ROW},
    {",0,1,2,3\n0,,,,2.0\n1,4.0,,,\n2,3.0,,,\n\n", "2: " NO_ROW},
    {"| | | | |\n|---|---|---|---|\n| 1 | | | 4 |\n| | 4 | | |\n| 2 | | | 3 |\n\n", "3: " NO_ROW},
    {"| | | | |\n|---|---|---|---|\n| 1 | | | 4 |\n| | 4 | | |\n| 2 | | | 3 |\n"
     "| | | | |\n|---|---|---|---|\n| 1 | | | 4 |\n| | 4 | | |\n| | | | |\n| 2 | | | 3 |\n\n",
     "3: " NO_ROW "1..4.4......2..3\n"},
    {"| | | | |\n| | 1 | 3 | |\n| | | | |\n\n", "1: " NO_ROW},
    {"| . . | . 4 |\n| . . | . 1 |\n| 1 . | .\n| 4 2 | . 3 |\n\n",
     "3: wrong number of cells in this row: 3 instead of 4\n"},
    {",,,4,5,\n5,,,1,,\n,,,5,,\n,3,1,,,\n,4,5,,,\n\n", "1: " FIVE_OF_SIX},
    {"- - - 3 5 4\n- - 1 2 - 3\n- - 3 5 4 1\n- - - - - 5\n- 3 5 4 1 -\n\n", "1: " FIVE_OF_SIX},
    {"1,2,3,4\n0,0,1,0\n0,0,1,0\n2,3,0,1\n0,0,0,0\n\n", "1: " EXTRA_ROW},
    {",0,1,2,3\n0,2.0,,,\n1,2.0,,,\n2,3.0,,,\n3,,3.0,,2.0\n4,4.0,,,3.0\n\n", "2: " EXTRA_ROW},
    {"123\n231\n312\nEnd\n", "1: these 3 rows make no grid of size 4 to 25\n"},
};

TEST_EACH(a_faulty_grid_is_one_error_and_the_next_is_read, COUNT_OF(faults))
{
    struct text input = {0};
    struct text expected = {0};
    text_format(&input, "%s" OTHER_ROWS, faults[_i].input);
    text_format(&expected, "%s" OTHER_FOUR, faults[_i].expected);
    assert_reads_as(input.bytes, expected.bytes);
    text_free(&input);
    text_free(&expected);
}

TEST(among_grids_with_no_gap_only_the_one_that_lost_a_row_is_refused)
{
    assert_reads_as(ROWS "1..4\n.4..\n2..3\n2.1.\n...4\n.2..\n1..3\n",
                    FOUR "\n5: " NO_ROW "2.1....4.2..1..3");
}

TEST(grids_with_no_gap_share_an_error_if_either_could_have_lost_the_row)
{
    assert_reads_as("1...\n....\n....\n.2..\n....\n....\n..3.\n",
                    "1: wrong number of rows: 7, where a grid 4 cells wide has 4");
}

TEST(a_table_whose_margin_could_be_on_either_side_is_refused)
{
    assert_reads_as(",1,,4,\n,4,,,\n,,2,,\n,,,3,\n",
                    "1: wrong number of rows: 4, where a grid 5 cells wide has 5");
}

TEST(a_long_run_of_rows_with_no_gap_is_read_to_its_end)
{
    struct text input = {0};
    struct text expected = {0};
    for (int i = 0; i < 500; i++) {
        text_add(&input, NINE_ROWS("", "\n"));
        text_add(&expected, i > 0 ? "\n" NINE : NINE);
    }
    assert_reads_as(input.bytes, expected.bytes);
    text_free(&input);
    text_free(&expected);
}

TEST(sixteen_short_lines_are_one_grid_only_if_their_values_need_it)
{
    struct text lines = {0};
    struct text whole = {0};
    for (int row = 0; row < 16; row++) {
        text_add(&lines, row > 0 ? "\n" FOUR : FOUR);
        text_add(&whole, FOUR);
    }
    assert_reads_as(lines.bytes, lines.bytes);
    memcpy(lines.bytes + 1, "GA", 2);
    memcpy(whole.bytes + 1, "GA", 2);
    memcpy(lines.bytes + 18, "9F", 2);
    memcpy(whole.bytes + 17, "9F", 2);
    assert_reads_as(lines.bytes, whole.bytes);
    text_free(&lines);
    text_free(&whole);
}
