#include "core/search/symmetry.h"

#include <strings.h>

static const char *const names[] = {
    [SYMMETRY_ROTATE] = "rotate",
    [SYMMETRY_MIRROR] = "mirror",
    [SYMMETRY_DIAGONAL] = "diagonal",
    [SYMMETRY_NONE] = "none",
};

const char *symmetry_name(enum symmetry symmetry)
{
    return names[symmetry];
}

bool symmetry_from_name(const char *name, enum symmetry *symmetry)
{
    for (enum symmetry known = SYMMETRY_ROTATE; known <= SYMMETRY_NONE; known++) {
        if (strcasecmp(name, names[known]) == 0) {
            *symmetry = known;
            return true;
        }
    }
    return false;
}

int symmetry_partner(enum symmetry symmetry, int size, int cell)
{
    const int row = cell / size;
    const int column = cell % size;
    switch (symmetry) {
    case SYMMETRY_ROTATE:
        return size * size - 1 - cell;
    case SYMMETRY_MIRROR:
        return row * size + size - 1 - column;
    case SYMMETRY_DIAGONAL:
        return column * size + row;
    default:
        return cell;
    }
}
