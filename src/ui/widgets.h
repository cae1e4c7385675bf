/* Small things that panels, pages and dialogs all draw. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/symbols.h"

/* A click on it, or beside it, is a press of `key`. */
void widget_arrow(struct canvas *canvas, int x, int y, enum symbol arrow, int key);

/* A bar along the first row of an area, whose first `filled` columns are full. */
void widget_gauge(struct canvas *canvas, struct rect area, int filled, enum role full_ink,
                  enum role empty_ink);

#endif
