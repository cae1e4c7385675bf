/* Solving times, as a chart and as a table. */
#ifndef UI_TIMES_H
#define UI_TIMES_H

#include "ui/flow.h"

enum { CHART_TIMES_MAX = 30 };

struct time_chart {
    int64_t times_ms[CHART_TIMES_MAX]; /* the latest first; it is drawn on the right */
    bool assisted[CHART_TIMES_MAX];
    int count;
};

void time_chart_draw(struct flow *flow, const struct time_chart *chart);

enum { TIME_COLUMNS = 3 };

struct time_row {
    struct label name;
    struct label columns[TIME_COLUMNS];
    bool is_heading, selected;
    struct target target;
};

/* Where the name does not fit beside the columns, it gets a line of its own. */
void time_row_draw(struct flow *flow, const struct time_row *row);

#endif
