/* The ways a game gets onto the board. A puzzle that takes long is made on the worker, while the
 * game before it stays playable. */
#ifndef APP_PLAY_GAMES_H
#define APP_PLAY_GAMES_H

#include "app/app.h"

/* Makes a puzzle. The rules must be offered; a level out of reach gives the nearest. */
void games_generate(struct app *app, const struct rules *rules, enum level level,
                    enum technique technique, struct rng rng);

/* The level for a player who has not named one for these rules. Cage sums are medium, so an easy
 * killer has to have givens: the usual killer is at least medium. */
enum level games_usual_level(const struct rules *rules, enum level preferred);

/* Another like the one on the board. */
void games_another(struct app *app);

/* Grades the puzzle and opens it, or tells the player that it has no solution or several. */
void games_import(struct app *app, const struct puzzle *puzzle);

/* The date where the player is. */
int games_today(void);

/* Returns to that day's puzzle if it was begun. */
void games_open_daily(struct app *app, int date);
void games_open_today(struct app *app);

bool games_open_saved(struct app *app, int64_t id, struct error *error);

/* The last unfinished game, or else a new one. */
void games_resume(struct app *app);

void games_larger(struct app *app);
void games_smaller(struct app *app);

#endif
