#include "ui/times.h"

#include "ui/symbols.h"

enum { CHART_ROWS = 4, COLUMN_WIDTH_MAX = 9, NARROW_COLUMN_WIDTH = 8, WIDE_FROM = 56 };

static void draw_bars(const struct flow *flow, const struct time_chart *chart, int left,
                      int64_t longest, int row)
{
    const int room = flow->area.x + flow->area.width - left;
    const int shown = int_min(chart->count, (room + 1) / 2);
    for (int i = 0; i < shown; i++) {
        const int height = int_max(1, (int)(chart->times_ms[i] * CHART_ROWS * BAR_STEPS / longest));
        const int part = int_min(height - row * BAR_STEPS, BAR_STEPS);
        if (part > 0) {
            const struct look look = flow->canvas->look;
            canvas_put(flow->canvas, left + 2 * (shown - 1 - i), flow->area.y + flow->row,
                       chart->assisted[i] ? symbol(look, SYMBOL_EMPTY) : symbol_bar(look, part),
                       chart->assisted[i] ? ROLE_FAINT : ROLE_KEY);
        }
    }
}

static int64_t longest_of(const struct time_chart *chart, int count)
{
    int64_t longest = 1;
    for (int i = 0; i < int_min(count, chart->count); i++) {
        longest = chart->times_ms[i] > longest ? chart->times_ms[i] : longest;
    }
    return longest;
}

void time_chart_draw(struct flow *flow, const struct time_chart *chart)
{
    const int axis = text_width(label_clock(longest_of(chart, chart->count)).text) + 1;
    const int64_t longest = longest_of(chart, (flow->area.width - axis + 1) / 2);
    for (int row = CHART_ROWS - 1; row >= 0; row--, flow->row++) {
        if (!flow_is_visible(flow)) {
            continue;
        }
        if (row == 0 || row == CHART_ROWS - 1) {
            canvas_text(flow->canvas, flow->area.x, flow->area.y + flow->row, axis, ROLE_FAINT,
                        label_clock(row == 0 ? 0 : longest).text);
        }
        draw_bars(flow, chart, flow->area.x + axis, longest, row);
    }
}

static void draw_columns(struct flow *flow, const struct time_row *row, int pitch)
{
    const enum role ink = row->is_heading ? ROLE_FAINT : ROLE_TEXT;
    for (int i = 0; i < TIME_COLUMNS; i++) {
        struct flow column = *flow;
        column.area.x += flow->area.width - (TIME_COLUMNS - i) * pitch;
        column.area.width = pitch;
        flow_pair(&column, ink, "", ink, row->columns[i].text);
    }
    flow->row++;
}

void time_row_draw(struct flow *flow, const struct time_row *row)
{
    const int width = flow->area.width;
    const int pitch =
        width >= WIDE_FROM ? COLUMN_WIDTH_MAX : int_min(NARROW_COLUMN_WIDTH, width / TIME_COLUMNS);
    const int lines = 1 + (text_width(row->name.text) + TIME_COLUMNS * pitch > width);
    for (struct flow line = *flow; line.row < flow->row + lines; line.row++) {
        const struct rect area = flow_line(&line);
        if (flow_is_visible(&line)) {
            canvas_fill(line.canvas, area, row->selected ? ROLE_CHOSEN : ROLE_PAGE);
            canvas_set_target(line.canvas, area, row->target);
        }
    }
    flow_pair(flow, row->is_heading ? ROLE_HEADING : ROLE_TEXT, row->name.text, ROLE_TEXT, "");
    flow->row -= lines == 1;
    draw_columns(flow, row, pitch);
}
