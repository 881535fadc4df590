/* The numbers in a line of free text such as "t=0.1 pos=(1, 2)", each with the text before it. */
#ifndef KN_FIELDS_H
#define KN_FIELDS_H

#include "base/text.h"
#include "formats/cells.h"

typedef struct Field {
    const char *label; /* the text from the end of the number before, up to `start` */
    const char *start, *end;
    double value;
    int body;      /* 2 for all that follows "Ball 2:", or else NO_NUMBER */
    uint64_t hash; /* of the line's words up to here, so it is the same in every row */
    bool has_words;
} Field;

typedef struct Fields {
    int count;
    Field field[MAX_CELLS];
} Fields;

/* The fields point into the line. */
void kn_find_fields(const char *line, bool decimal_commas, Fields *fields);

Name kn_field_text(const Field *field);

/* 1 if the line's commas look like decimal points, -1 if they cannot be, and otherwise 0. */
int kn_vote_on_commas(const char *line);

/* The same for any two lines that differ only in their numbers and their blanks. */
uint64_t kn_hash_of_wording(const char *line);

#endif
