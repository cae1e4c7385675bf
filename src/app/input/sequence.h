/* What a terminal's escape sequences mean: CSI, SS3 and OSC. `bytes` starts with ESC and ends in
 * NUL. */
#ifndef APP_INPUT_SEQUENCE_H
#define APP_INPUT_SEQUENCE_H

#include "app/input/event.h"

bool sequence_is_complete(const char *bytes, size_t length);

/* The mouse report that ends in three raw bytes. */
bool sequence_is_old_mouse(const char *bytes, size_t length);

/* False for a complete sequence that means nothing here. */
bool sequence_event(const char *bytes, size_t length, struct event *event);

#endif
