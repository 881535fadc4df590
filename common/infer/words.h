/* An explanation in plain words. */
#ifndef KN_INFER_WORDS_H
#define KN_INFER_WORDS_H

#include <stdio.h>

#include "infer/statement.h"

/* Its law, integrator and walls, and the rows that those were played against. */
void kn_print_body(FILE *out, const Explanation *explanation, int body);

/* The law in a few words, such as "a constant force". */
const char *kn_law_in_words(const Model *model);

#endif
