/* Takes the open game out, to the clipboard or to a file. */
#ifndef APP_EXCHANGE_SHARE_H
#define APP_EXCHANGE_SHARE_H

#include "app/app.h"

void share_open(struct app *app);

#endif
