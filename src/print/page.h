/* Lays out a page: its heading, its boards with their captions, and its footer. */
#ifndef PRINT_PAGE_H
#define PRINT_PAGE_H

#include "print/drawing.h"
#include "print/job.h"

struct drawing page_draw(const struct job_page *page);

#endif
