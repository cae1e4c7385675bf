#include "race/net/entropy.h"
#include "race/protocol.h"
#include "support/test.h"

static const char *const names[][2] = {
    {NULL, "player"},
    {"   ", "player"},
    {" Zoë Ng ", "Zoë Ng"},
    {"a\033[2J\t\n\xFF", "a?[2J???"},
    {"0123456789012345678901234567890é", "0123456789012345678901234567890"},
};

TEST_EACH(names_become_short_printable_text, COUNT_OF(names))
{
    char name[RACE_NAME_MAX + 1];
    protocol_clean_name(names[_i][0], RACE_NAME_MAX, name);
    ck_assert_str_eq(name, names[_i][1]);
}

TEST(a_secret_matches_whole_and_in_either_case)
{
    ck_assert(protocol_secret_matches("aZ[9", "Az[9"));
    ck_assert(!protocol_secret_matches("aZ[9", "aZ{9"));
    ck_assert(!protocol_secret_matches("aZ[9", "aZ["));
    ck_assert(!protocol_secret_matches("aZ[9", "aZ[9aZ[9"));
    ck_assert(!protocol_secret_matches("", ""));
}

TEST(keys_and_codes_are_random_and_well_formed)
{
    struct race_key first;
    struct race_key second;
    char code[RACE_CODE_MAX + 1];
    ck_assert(entropy_make_key(&first) && entropy_make_key(&second) && entropy_make_code(code));
    ck_assert_str_ne(first.text, second.text);
    ck_assert(protocol_read_key(first.text, &second) && !protocol_read_key(code, &second));
    ck_assert(strlen(code) == 6 && protocol_is_code(code) && strpbrk(code, "0O1I5S") == NULL);
}
