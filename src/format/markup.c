#include "format/markup.h"

static bool is_in_argument(int character)
{
    return !is_one_of(character, "[]{}");
}

static bool take_forum_tag(struct span *rest, bool has_slash, struct text *out)
{
    const bool closes = span_take(rest, "/");
    const struct span name = span_take_while(rest, is_letter);
    span_take_while(rest, is_in_argument);
    if (!span_take(rest, "]")) {
        return false;
    }
    if (span_is_among(name, "table tr td th")) {
        text_format(out, "<%s%.*s>", closes ? "/" : "", (int)name.length, name.bytes);
        return true;
    }
    if (span_is_among(name, "code quote pre spoiler")) {
        text_add_char(out, '\n');
        return true;
    }
    return span_is_among(name, "color size font center tt") ||
           (has_slash && span_is_among(name, "b i u"));
}

static bool take_tex_command(struct span *rest, struct text *out)
{
    const struct span name = span_take_while(rest, is_letter);
    if (span_is_among(name, "cdot bullet square")) {
        text_add_char(out, '.');
        return true;
    }
    if (span_is_among(name, "cline phantom hspace cellcolor") && span_take(rest, "{")) {
        span_take_while(rest, is_in_argument);
        return span_take(rest, "}");
    }
    return span_is_among(name, "hline toprule midrule bottomrule textbf mathbf bf quad");
}

bool markup_take(struct span *line, bool has_slash, struct text *out)
{
    struct span rest = *line;
    const bool taken = span_take(&rest, "[")
                           ? take_forum_tag(&rest, has_slash, out)
                           : span_take(&rest, "\\") && take_tex_command(&rest, out);
    *line = taken ? rest : *line;
    return taken;
}
