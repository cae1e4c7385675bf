#include "cli/json_line.h"

/* Enough for any time, and few enough that 3.2 is not written 3.2000000000000002. */
enum { SIGNIFICANT_DIGITS = 12 };

static int add_bytes(const char *bytes, size_t length, void *out)
{
    text_add_bytes(out, bytes, length);
    return 0;
}

void json_line_add(struct text *out, json_t *object)
{
    json_dump_callback(object, add_bytes, out, JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    text_add_char(out, '\n');
    json_decref(object);
}
