/* What the reader refuses. docs/formats.md states these. */
#ifndef FORMAT_BOUNDS_H
#define FORMAT_BOUNDS_H

enum {
    PIECE_MEGABYTES = 16, /* for a line, a JSON object or an XML document's longest tag or text */
    PIECE_MAX = PIECE_MEGABYTES << 20,
    NESTING_MAX = 64, /* of brackets or elements */
};

#endif
