/* The player's records: times, a chart of the latest, and the calendar of daily puzzles. */
#ifndef APP_RECORDS_RECORDS_SCREEN_H
#define APP_RECORDS_RECORDS_SCREEN_H

#include "app/app.h"

void records_screen_open(struct app *app);

#endif
