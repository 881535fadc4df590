/* Which of a table's names stands for which of the columns that we look for. */
#ifndef KN_COLUMNS_H
#define KN_COLUMNS_H

#include "formats/cells.h"
#include "formats/spelling.h"
#include "sim/row.h"

typedef struct Wanted {
    int count;
    Name name[MAX_COLUMNS];
} Wanted;

void kn_list_wanted(const char *names, Wanted *wanted);

/* The first few, from the one at `first`, for a message. */
Name kn_some_wanted(const Wanted *wanted, int first);

/* Where two names stand for one column, the surer one gets it. */
typedef enum Sureness { UNKNOWN_NAME, GUESSED_NAME, USUAL_NAME, EXACT_NAME } Sureness;

typedef struct TheirColumn {
    Spelling spelling;
    int column; /* one of the wanted, or -1 */
    Sureness sureness;
} TheirColumn;

/* Fills in `column` and `sureness`. Returns a column that has the same name twice, or -1. */
int kn_match_columns(const Wanted *wanted, TheirColumn *theirs, int count);

#endif
