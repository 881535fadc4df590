/* What a table of numbers says about the program that printed it. Start reading here. */
#ifndef KN_INFER_EXPLANATION_H
#define KN_INFER_EXPLANATION_H

#include "infer/from_table.h"
#include "infer/story.h"

/* The names to read a table with, when no demo gives them. */
const char *kn_explained_columns(void);

/* These come after the bodies' own columns. See BodyColumns. */
enum {
    ANGLE_COLUMN = FIRST_BODY_COLUMN + COLUMNS_PER_BODY * KN_MAX_BODIES,
    OMEGA_COLUMN,
    V_COLUMN,
    INPUT_COLUMN
};

/* The table's names must be laid out as in sim/row.h, for this many bodies, or else be
 * kn_explained_columns, for ANY_BODIES. The count is 0 if there are no positions. */
enum { ANY_BODIES = -1 };
Explanation kn_explain_table(const Table *table, int bodies);
void kn_explanation_free(Explanation *explanation);

/* How many of the bodies follow a known law. */
int kn_count_laws(const Explanation *explanation);

/* Whether anything was found that cannot have been meant. */
bool kn_has_faults(const Explanation *explanation);

#endif
