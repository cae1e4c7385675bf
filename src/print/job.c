#include "print/job.h"

const char *paper_name(enum paper paper)
{
    return paper == PAPER_A4 ? "a4" : "letter";
}
