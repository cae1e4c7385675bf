#include "format/encoding.h"

#include "core/i18n.h"
#include "core/utf8.h"
#include "core/values.h"

enum { SAMPLE_MAX = 1024, BYTE_ORDER_MARK = 0xFEFF };

static const struct {
    size_t offset;
    const char *magic;
    const char *name;
    bool is_picture;
} signatures[] = {
    {0, "\x89PNG", "PNG", true},
    {0, "\xFF\xD8\xFF", "JPEG", true},
    {0, "GIF87a", "GIF", true},
    {0, "GIF89a", "GIF", true},
    {8, "WEBPVP8", "WebP", true},
    {4, "ftyphei", "HEIC", true},
    {0, "%PDF-", "PDF", false},
    {0, "PK\x03\x04", "zip, xlsx, docx or ods", false},
    {0, "\xD0\xCF\x11\xE0", "xls or doc", false},
    {0, "{\\rtf", "RTF", false},
    {0, "\x1F\x8B", "gzip", false},
    {1, "7zXZ", "xz", false},
    {0, "\x28\xB5\x2F\xFD", "zstd", false},
};

bool encoding_refuse_picture(const char *kind, struct error *error)
{
    return FAIL(error, _("this is a picture (%s), not text: type its puzzle in"), kind);
}

static bool check_signature(struct span start, struct error *error)
{
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        const size_t length = strlen(signatures[i].magic);
        if (start.length < signatures[i].offset + length ||
            memcmp(start.bytes + signatures[i].offset, signatures[i].magic, length) != 0) {
            continue;
        }
        return signatures[i].is_picture
                   ? encoding_refuse_picture(signatures[i].name, error)
                   : FAIL(error, _("this is a binary file (%s): unpack it, or save it as text"),
                          signatures[i].name);
    }
    return true;
}

static uint32_t unit_at(const struct encoding *encoding, const char *bytes)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding->unit; i++) {
        unit = unit << 8 | (uint8_t)bytes[encoding->big_endian ? i : encoding->unit - 1 - i];
    }
    return unit;
}

static bool is_control(uint32_t unit)
{
    return unit < ' ' && !is_one_of((int)unit, "\t\n\v\f\r\x1A\x1B");
}

/* Whether it starts with a byte order mark, or is mostly ASCII when read this way. */
static bool fits(const struct encoding *encoding, struct span sample)
{
    size_t plain = 0;
    for (size_t i = 0; i + encoding->unit <= sample.length; i += encoding->unit) {
        const uint32_t unit = unit_at(encoding, sample.bytes + i);
        if (i == 0 && unit == BYTE_ORDER_MARK) {
            return true;
        }
        plain += unit < 0x7F && !is_control(unit);
    }
    return 2 * plain * encoding->unit > sample.length;
}

static bool is_binary(struct span sample)
{
    size_t controls = 0;
    for (size_t i = 0; i < sample.length; i++) {
        controls += is_control((uint8_t)sample.bytes[i]);
    }
    return controls * 20 > sample.length;
}

bool encoding_detect(struct span start, struct encoding *encoding, struct error *error)
{
    static const struct encoding wide[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    if (!check_signature(start, error)) {
        return false;
    }
    const struct span sample = {start.bytes, start.length < SAMPLE_MAX ? start.length : SAMPLE_MAX};
    for (int i = 0; i < COUNT_OF(wide); i++) {
        if (fits(&wide[i], sample)) {
            *encoding = wide[i];
            return true;
        }
    }
    *encoding = (struct encoding){.unit = 1};
    return !is_binary(sample) || FAIL(error, _("this is a binary file, not text"));
}

size_t encoding_decode(const struct encoding *encoding, struct span bytes, struct text *out)
{
    size_t taken = 0;
    while (taken + encoding->unit <= bytes.length) {
        uint32_t character = unit_at(encoding, bytes.bytes + taken);
        if (encoding->unit == 2 && character >> 10 == 0xD800 >> 10) {
            if (taken + 4 > bytes.length) {
                break;
            }
            const uint32_t low = unit_at(encoding, bytes.bytes + taken + 2);
            if (low >> 10 == 0xDC00 >> 10) {
                character = 0x10000 + ((character & 0x3FF) << 10) + (low & 0x3FF);
                taken += 2;
            }
        }
        char encoded[UTF8_MAX];
        text_add_bytes(out, encoded,
                       utf8_encode(character > 0x10FFFF ? UTF8_INVALID : character, encoded));
        taken += encoding->unit;
    }
    return taken;
}
