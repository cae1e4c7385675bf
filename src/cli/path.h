/* File names, changed in place. */
#ifndef CLI_PATH_H
#define CLI_PATH_H

#include <stdbool.h>

#include "core/text.h"

/* Puts `name` in place of what follows the last slash. */
void path_replace_name(struct text *path, const char *name);

/* Follows one symbolic link, even to nothing. False if the path is not a link. */
bool path_follow_link(struct text *path);

#endif
