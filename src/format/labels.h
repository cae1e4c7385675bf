/* Tells labels from cells. A row or column that counts up could be either; it is labels if, as
 * cells, it would clash with the rest. */
#ifndef FORMAT_LABELS_H
#define FORMAT_LABELS_H

#include "format/row.h"
#include "format/style.h"

/* Whether the first of the rows, which counts up, cannot be cells in this style. */
bool labels_must_head(const struct style *style, const struct row *rows, int count);

/* Whether the rows start with a series that cannot be cells in this style. */
bool labels_must_lead(const struct style *style, const struct row *rows, int count);

/* How many ordinals are out of their series, which starts again after each `size`. */
int labels_count_strays(const int *ordinals, int count, int size);

#endif
