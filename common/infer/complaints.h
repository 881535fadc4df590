/* A fault in plain words. */
#ifndef KN_INFER_COMPLAINTS_H
#define KN_INFER_COMPLAINTS_H

#include "infer/explanation.h"

/* One sentence, which says what goes wrong and at which step. */
typedef struct Sentence {
    char text[320];
} Sentence;
Sentence kn_describe_symptom(const Explanation *explanation, const Symptom *symptom);

#endif
