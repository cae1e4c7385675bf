/* A whole screen of text that scrolls, between the two bars. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/bars.h"

/* Kept between frames. */
struct page_scroll {
    int top;
    int rows; /* how many are in sight */
    bool overflows;
};

/* Draws the bars, and returns a flow for the page's content. */
struct flow page_begin(struct canvas *canvas, const char *title, const struct key_bar *keys,
                       const struct page_scroll *scroll);

/* Marks where there is more. False if the page was scrolled past its end, or has begun or ceased
 * to overflow: the scroll is then mended, and the page should be drawn again. */
bool page_end(const struct flow *flow, struct page_scroll *scroll);

/* Writes ASCII exactly as it is, from the screen's left edge, for the player to select. */
void page_selectable_text(struct flow *flow, const char *text);

/* Two tables of keys, side by side if there is room. */
void page_key_columns(struct flow *flow, const char *const headings[2],
                      const struct key_help *const keys[2], const int counts[2]);

#endif
