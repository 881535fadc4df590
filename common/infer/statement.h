/* From what is known about a body to what may be stated. */
#ifndef KN_INFER_STATEMENT_H
#define KN_INFER_STATEMENT_H

#include "infer/explanation.h"
#include "infer/stated.h"

Statement kn_state_facts(const BodyStory *story);

/* NaN if it has no such constant, or cannot tell its value. */
double kn_stated(const Statement *statement, const char *name);

#endif
