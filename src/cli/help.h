/* --help and --version. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* NULL, like plain `sudoku`, gives the list of commands. */
enum status help_print(const struct command *command);

enum status help_print_version(void);

#endif
