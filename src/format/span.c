#include "format/span.h"

#include "core/values.h"

struct span span_trim(struct span span, const char *set)
{
    while (is_one_of(span_first(span), set)) {
        span = span_after(span, 1);
    }
    while (span.length > 0 && is_one_of(span.bytes[span.length - 1], set)) {
        span.length--;
    }
    return span;
}

bool span_is(struct span span, const char *word)
{
    return span_take(&span, word) && span.length == 0;
}

static int lower_case(int character)
{
    return is_letter(character) ? character | ' ' : character;
}

bool span_take(struct span *span, const char *prefix)
{
    size_t count = 0;
    for (; prefix[count] != '\0'; count++) {
        if (count == span->length || lower_case(span->bytes[count]) != lower_case(prefix[count])) {
            return false;
        }
    }
    *span = span_after(*span, count);
    return true;
}

struct span span_take_field(struct span *span, char separator)
{
    const char *end = memchr(span->bytes, separator, span->length);
    const struct span field = {span->bytes,
                               end != NULL ? (size_t)(end - span->bytes) : span->length};
    *span = span_after(*span, field.length + (end != NULL));
    return field;
}

bool span_take_number(struct span *span, int *number)
{
    const bool found = is_digit(span_first(*span));
    for (*number = 0; is_digit(span_first(*span)); *span = span_after(*span, 1)) {
        *number = int_min(*number * 10 + span_first(*span) - '0', SPAN_NUMBER_MAX);
    }
    return found;
}

int span_quoted_length(struct span span)
{
    enum { QUOTED_MAX = 30 };
    return span.length < QUOTED_MAX ? (int)span.length : QUOTED_MAX;
}
