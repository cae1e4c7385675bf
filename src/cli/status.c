#include "cli/status.h"

#include <stdio.h>

enum status status_report(const struct error *error)
{
    fprintf(stderr, "sudoku: %s\n", error->text);
    return STATUS_FAILED;
}
