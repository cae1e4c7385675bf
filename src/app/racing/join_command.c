#include "app/racing/join_command.h"

#include <string.h>

/* Undoes a shell's quoting. Returns the rest of the line. */
static const char *read_word(const char *at, struct text *word)
{
    char quote = '\0';
    text_truncate(word, 0);
    for (at += strspn(at, " "); *at != '\0' && (*at != ' ' || quote != '\0'); at++) {
        if (*at == quote) {
            quote = '\0';
        } else if (quote == '\0' && (*at == '\'' || *at == '"')) {
            quote = *at;
        } else if (quote != '\0' || *at != '\\') {
            text_add_char(word, *at);
        } else if (at[1] != '\0') {
            text_add_char(word, *++at);
        }
    }
    return at;
}

/* Passes over a flag that names a part, with its = if it has one. */
static enum join_part read_flag(const char **at)
{
    static const char *const flags[] = {[JOIN_CODE] = "--code", [JOIN_NAME] = "--name"};
    for (enum join_part part = JOIN_CODE; part < JOIN_PARTS; part++) {
        const size_t length = strlen(flags[part]);
        if (strncmp(*at, flags[part], length) == 0) {
            *at += length + ((*at)[length] == '=');
            return part;
        }
    }
    return **at == '-' ? JOIN_PARTS : JOIN_ADDRESS;
}

bool join_command_read(const char *line, struct text parts[JOIN_PARTS])
{
    static const char command[] = "sudoku join ";
    const char *at = strstr(line, command);
    if (at == NULL) {
        return false;
    }
    struct text word = {0};
    for (at += strlen(command); *(at += strspn(at, " ")) != '\0';) {
        const enum join_part part = read_flag(&at);
        at = read_word(at, &word);
        if (part != JOIN_PARTS && word.length > 0) {
            text_truncate(&parts[part], 0);
            text_add(&parts[part], word.bytes);
        }
    }
    text_free(&word);
    return true;
}
