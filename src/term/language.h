/* Takes up the player's character set and language. */
#ifndef TERM_LANGUAGE_H
#define TERM_LANGUAGE_H

#include <stdbool.h>

/* True if the player asks for a language other than English, and the locale is UTF-8. The locale
 * need not be installed. Call it before any thread starts. */
bool language_set_locale(void);

/* Makes _() translate, from `folder`/LANGUAGE/LC_MESSAGES/sudoku.mo. */
void language_use_catalogues(const char *folder);

#endif
