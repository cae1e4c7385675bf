/* The parts of a race's lobby. */
#ifndef UI_RACE_PAGE_H
#define UI_RACE_PAGE_H

#include "ui/flow.h"

/* A shell command with nothing beside it, so that it can be copied. One too long for a row goes on
 * after a backslash. */
void race_page_command(struct flow *flow, const char *command);

/* `remark` may be empty. */
void race_page_player(struct flow *flow, const char *name, const char *remark);

/* From 1 to 3 seconds; as a large digit if there is room. */
void race_page_countdown(struct flow *flow, int seconds);

#endif
