#include "cli/command.h"

#include <string.h>

static const struct command commands[] = {
    {
        .name = "help",
        .operands = "[COMMAND]",
        .operands_max = 1,
        .summary = "Show the commands, or the options of one",
        .run = command_help,
    },
};

const struct command *command_at(int index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

const struct command *command_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return &commands[i];
        }
    }
    return NULL;
}
