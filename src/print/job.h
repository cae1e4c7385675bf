/* What `sudoku print` asks of its helper. */
#ifndef PRINT_JOB_H
#define PRINT_JOB_H

enum paper { PAPER_A4, PAPER_LETTER, PAPER_COUNT };
enum { PER_PAGE_MAX = 6 };

const char *paper_name(enum paper paper);

#endif
