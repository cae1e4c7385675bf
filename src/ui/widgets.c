#include "ui/widgets.h"

void widget_arrow(struct canvas *canvas, int x, int y, enum symbol arrow, int key)
{
    canvas_put(canvas, x, y, symbol(canvas->look, arrow), ROLE_KEY);
    canvas_set_target(canvas, (struct rect){x - 1, y, 3, 1}, (struct target){TARGET_KEY, key});
}

void widget_gauge(struct canvas *canvas, struct rect area, int filled, enum role full_ink,
                  enum role empty_ink)
{
    for (int x = 0; x < area.width; x++) {
        const bool full = x < filled;
        canvas_put(canvas, area.x + x, area.y,
                   symbol(canvas->look, full ? SYMBOL_FULL : SYMBOL_EMPTY),
                   full ? full_ink : empty_ink);
    }
}
