/* An explanation in plain words. */
#ifndef KN_INFER_WORDS_H
#define KN_INFER_WORDS_H

#include <stdio.h>

#include "infer/statement.h"

/* Its law, integrator and walls, and the rows that those were played against. */
void kn_print_body(FILE *out, const Explanation *explanation, int body);

/* One sentence, which says what goes wrong and at which step. */
typedef struct Sentence {
    char text[320];
} Sentence;
Sentence kn_describe_symptom(const Explanation *explanation, const Symptom *symptom);

/* The law in a few words, such as "a constant force". */
const char *kn_law_in_words(const Model *model);

#endif
