#include "store/file_name.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

void file_name_replace(struct text *path, const char *name)
{
    const char *slash = strrchr(text_string(path), '/');
    text_truncate(path, slash != NULL ? (size_t)(slash - path->bytes) + 1 : 0);
    text_add(path, name);
}

bool file_name_follow_link(struct text *path)
{
    char target[PATH_MAX];
    const ssize_t length = readlink(text_string(path), target, sizeof target - 1);
    if (length <= 0) {
        return false;
    }
    target[length] = '\0';
    if (target[0] == '/') {
        text_truncate(path, 0);
    }
    file_name_replace(path, target);
    return true;
}
