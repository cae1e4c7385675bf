/* JSON for scripts: one object a line. */
#ifndef CLI_JSON_LINE_H
#define CLI_JSON_LINE_H

#include <jansson.h>

#include "core/text.h"

/* Appends the object and a line end, and releases the object. */
void json_line_add(struct text *out, json_t *object);

#endif
