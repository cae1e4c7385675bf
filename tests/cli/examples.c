#include "cli/examples.h"

void assert_outcome(struct outcome outcome, int status, const char *out, const char *err)
{
    ck_assert_str_eq(outcome.err, err);
    ck_assert_str_eq(outcome.out, out);
    ck_assert_int_eq(outcome.status, status);
}

void assert_refused(struct outcome outcome, const char *cause)
{
    assert_contains(outcome.err, cause);
    ck_assert_msg(strncmp(outcome.err, "sudoku: ", 8) == 0 && line_count(outcome.err) == 1, "%s",
                  outcome.err);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 2);
}

const char *output_of(struct outcome outcome)
{
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
    return outcome.out;
}

const char *files_here(void)
{
    return output_of(process_shell("ls -A | tr '\\n' ' '"));
}

json_t *json_of(const char *line)
{
    json_t *object = json_loads(line, JSON_REJECT_DUPLICATES, NULL);
    ck_assert_msg(json_is_object(object) && line_count(line) == 1, "%s", line);
    return object;
}

void assert_field(const json_t *object, const char *key, const char *expected)
{
    char *actual = json_dumps(json_object_get(object, key), JSON_ENCODE_ANY);
    ck_assert_pstr_eq(actual, expected);
    free(actual);
}
