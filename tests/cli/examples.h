/* Puzzles and assertions for the tests of commands. */
#ifndef CLI_EXAMPLES_H
#define CLI_EXAMPLES_H

#include <jansson.h>

#include "core/values.h"
#include "support/process.h"
#include "support/test.h"

#define EASY "..57..249...43..158..2513.6.....41..4.......3..95.....1.3647..272..95...948..36.."
#define EASY_SOLVED                                                                                \
    "315786249267439815894251376572364198481972563639518724153647982726895431948123657"
#define HARD "4..9..2...9.....7..782..4..7..81....8..7.4..5....26..7..2..178..1.....2...3..2..6"
#define EXTREME ".5.71...21....4.6.....53..8.4.....93.........39.....2.9..58.....2.9....46...47.1."
#define KILLER "x+killer:................:6=0+1+5,7=2+3,8=4+8+12,6=6+7+11,6=9+10,7=13+14+15"
#define JIGSAW "jigsaw:.4.2..3..221.434..3..2.5.:1122211223145534455344533"
#define SMALL "1.3..4.22.4..3.1"
#define CLASHING "11.............................................................................2."
#define UNSOLVABLE "12.....3..4....."
#define FIVE_SOLUTIONS                                                                             \
    "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5."

/* Starts a line of sh. A coverage build would otherwise cut its own records short. */
#define SMALL_FILES_ONLY "export GCOV_PREFIX=.cut-off GCOV_ERROR_FILE=/dev/null; ulimit -f 1; "

/* The status, and all of stdout and of stderr. */
void assert_outcome(struct outcome outcome, int status, const char *out, const char *err);

/* Exit code 2, no output, and one line on stderr that holds `cause`. */
void assert_refused(struct outcome outcome, const char *cause);

/* Exit code 0 and an empty stderr. Returns stdout. */
const char *output_of(struct outcome outcome);

/* The names in the working folder, hidden ones too, each followed by a space. */
const char *files_here(void);

/* Fails the test unless the text is one object on one line. */
json_t *json_of(const char *line);

/* Asserts that the object's field equals this JSON. */
void assert_field(const json_t *object, const char *key, const char *expected);

#endif
