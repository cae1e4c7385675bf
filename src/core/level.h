/* Levels of difficulty. A rating is in tenths on Sudoku Explainer's scale: 32 is 3.2. */
#ifndef CORE_LEVEL_H
#define CORE_LEVEL_H

#include <stdbool.h>

/* LEVEL_ANY is also the level of a puzzle that has not been graded. */
enum level { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_EXPERT, LEVEL_EXTREME, LEVEL_ANY };
enum { LEVEL_COUNT = LEVEL_ANY };

/* The name that scripts see; pass it through _() for a player. */
const char *level_name(enum level level);
bool level_from_name(const char *name, enum level *level);

enum level level_of_rating(int rating);
int level_highest_rating(enum level level);

#endif
