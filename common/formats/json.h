/* Single values as JSON. The caller writes the brackets and commas round them. */
#ifndef KN_JSON_H
#define KN_JSON_H

#include <stdio.h>

/* NULL is written as null. */
void kn_write_json_text(FILE *out, const char *text);

/* JSON has no NaN or infinity, so those are written as null too. */
void kn_write_json_number(FILE *out, double value);

#endif
