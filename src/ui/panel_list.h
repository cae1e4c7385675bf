/* Lists, gauges and legends for the panel beside a board. */
#ifndef UI_PANEL_LIST_H
#define UI_PANEL_LIST_H

#include "ui/bars.h"
#include "ui/panel.h"

/* A name and a value on one row, which is shaded if it is selected. */
void panel_row(struct flow *flow, const char *name, const char *value, bool selected,
               struct target target);

/* Which of a list's rows to draw in the room that is left, so that the selected one is in sight. */
struct list_window {
    int first, end;
};

struct list_window panel_window(const struct flow *flow, int count, int selected);

/* One row: the candidates of the cell under the cursor. A click on one types it. */
panel_part panel_candidates;

/* One row: how much of something is done. */
void panel_progress(struct flow *flow, int done, int total);

/* One row of a legend: how a cell of that heat looks, and what that means. */
void panel_heat(struct flow *flow, int heat, const char *meaning);

/* On a screen too low for a key bar, gives the panel's last rows to the keys that have room. */
void panel_keys_at_foot(struct flow *flow, const struct key_bar *bar);

#endif
