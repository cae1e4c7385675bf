#include "store/paths.h"

#include <stdlib.h>

static bool build_path(struct text *path, const char *variable, const char *under_home,
                       const char *name)
{
    const char *base = getenv(variable);
    if (base != NULL && base[0] == '/') {
        text_format(path, "%s/sudoku/%s", base, name);
        return true;
    }
    const char *home = getenv("HOME");
    if (home == NULL || home[0] == '\0') {
        return false;
    }
    text_format(path, "%s/%s/sudoku/%s", home, under_home, name);
    return true;
}

bool paths_data(struct text *path, const char *name)
{
    return build_path(path, "XDG_DATA_HOME", ".local/share", name);
}

bool paths_config(struct text *path, const char *name)
{
    return build_path(path, "XDG_CONFIG_HOME", ".config", name);
}
