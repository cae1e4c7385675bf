/* What is refused, and in which words. generate.h declares the refusals that come at once. */
#ifndef LOGIC_GENERATE_OFFER_H
#define LOGIC_GENERATE_OFFER_H

#include "logic/generate/generate.h"

/* Says that the request is out of reach. */
void offer_explain_failure(const struct generate_request *request, struct error *error);

#endif
