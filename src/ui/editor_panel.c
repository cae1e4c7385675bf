#include "ui/editor_panel.h"

#include "core/i18n.h"

void editor_panel_mark(struct board_view *board, int open_cell)
{
    const uint8_t *givens = board->puzzle->cells;
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        board->cells[cell].mistake =
            givens[cell] != 0 &&
            !values_have(geometry_free_values(board->geometry, givens, cell), givens[cell]);
    }
    if (open_cell != NO_CELL) {
        board->cells[open_cell].paper = ROLE_PROOF;
    }
}

void editor_panel_draw(struct flow *flow, const struct editor_panel *panel)
{
    const bool has_message = panel->message[0] != '\0';
    flow_text(flow, panel->verdict_ink, panel->verdict.text);
    flow_text(flow, ROLE_FAINT, label_format(_("givens: %d"), panel->givens).text);
    flow->row += flow->area.height > 12;
    flow_text(flow, has_message ? panel->message_ink : ROLE_TEXT,
              has_message ? panel->message : panel->advice.text);

    struct flow keys = flow_measure(flow);
    flow_keys(&keys, panel->keys, panel->key_count);
    if (keys.row < flow_rows_left(flow)) {
        flow->row = flow->area.height - keys.row;
        flow_keys(flow, panel->keys, panel->key_count);
    }
}
