#include "ui/bars.h"

void key_bar_add(struct key_bar *bar, struct key_help key)
{
    if (bar->count < KEY_BAR_MAX && key.key.text[0] != '\0') {
        bar->keys[bar->count++] = key;
    }
}

/* Draws text that ends at `right`, and returns where the next thing to its left may end. */
static int draw_leftwards(struct canvas *canvas, int right, enum role ink, const char *text)
{
    const int width = text_width(text);
    canvas_text(canvas, right - width, 0, width, ink, text);
    return width > 0 ? right - width - 3 : right;
}

void title_bar_draw(struct canvas *canvas, const struct title_bar *bar)
{
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, ROLE_BAR);
    int right = draw_leftwards(canvas, canvas->width - 1, ROLE_HEADING, bar->clock.text);
    right = draw_leftwards(canvas, right, ROLE_WARNING, bar->alert.text);
    right = draw_leftwards(canvas, right, ROLE_KEY, bar->mode.text);
    const int left = 1 + canvas_text(canvas, 1, 0, right + 1, ROLE_HEADING, bar->title.text);
    if (left + 2 + text_width(bar->status.text) <= right) {
        draw_leftwards(canvas, right, ROLE_TEXT, bar->status.text);
    }
}

static int key_width(const struct key_help *key)
{
    return text_width(key->key.text) + 1 + text_width(key->action);
}

static int draw_key(struct canvas *canvas, int x, const struct key_help *key)
{
    const struct rect area = {x, canvas->height - 1, key_width(key), 1};
    x += canvas_text(canvas, x, area.y, area.width, ROLE_KEY, key->key.text) + 1;
    canvas_text(canvas, x, area.y, canvas->width - x, ROLE_TEXT, key->action);
    if (key->code != 0) {
        canvas_set_target(canvas, area, (struct target){TARGET_KEY, key->code});
    }
    return area.x + area.width + 2;
}

void key_bar_draw(struct canvas *canvas, const struct key_bar *bar)
{
    canvas_fill(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1}, ROLE_BAR);
    const int first_kept = int_max(0, bar->count - int_max(bar->kept, 1));
    int room = canvas->width;
    for (int i = first_kept; i < bar->count; i++) {
        room -= key_width(&bar->keys[i]) + 2 * (i > first_kept);
    }
    int x = 1;
    for (int i = 0; i < first_kept && x + key_width(&bar->keys[i]) + 2 <= room; i++) {
        x = draw_key(canvas, x, &bar->keys[i]);
    }
    for (int i = first_kept; i < bar->count; i++) {
        x = draw_key(canvas, x, &bar->keys[i]);
    }
}
