/* Shows the open hint's page, on the board and beside it. */
#ifndef APP_PLAY_HINT_PAGE_H
#define APP_PLAY_HINT_PAGE_H

#include "app/app.h"

void hint_page_mark(const struct hint *hint, struct board_view *board);
void hint_page_tell(struct app *app, struct flow *panel);

#endif
