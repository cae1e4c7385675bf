#include "term/clipboard.h"

#include <stdint.h>

static void add_base64(struct text *out, const struct text *content)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < content->length; at += 3) {
        const size_t left = content->length - at;
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (i < left ? (uint8_t)content->bytes[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            text_add_char(out, (char)(i <= left ? digits[group >> (18 - 6 * i) & 63] : '='));
        }
    }
}

void clipboard_request(struct text *out, const struct text *content)
{
    text_add(out, "\033]52;c;");
    add_base64(out, content);
    text_add_char(out, '\a');
}
