#include "cli/status.h"

#include <stdio.h>

enum status status_report(const struct error *error)
{
    fprintf(stderr, STATUS_REPORT_FORMAT, error->text);
    return STATUS_FAILED;
}
