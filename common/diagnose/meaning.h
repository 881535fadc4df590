/* What a theory that fits says about the learner's program, in words. */
#ifndef KN_MEANING_H
#define KN_MEANING_H

#include "base/names.h"
#include "diagnose/search.h"

/* A line for each mistake. */
void kn_print_finding(FILE *out, const Evidence *evidence, const Finding *finding);

/* The flags that turn the scene into the theory, each with a space in front. */
Advice kn_flags_of(const Evidence *evidence, const Theory *theory);

#endif
