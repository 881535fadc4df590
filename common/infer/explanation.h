/* What a table of numbers says about the program that printed it. Start reading here. */
#ifndef KN_INFER_EXPLANATION_H
#define KN_INFER_EXPLANATION_H

#include "infer/find_law.h"
#include "infer/from_table.h"
#include "infer/symptom.h"

typedef struct BodyStory {
    int number;  /* in the table's columns, from 1 */
    Track track; /* as the table has it */
    Movement motion;
    int about;           /* the body that the motion is relative to, or NOBODY */
    int64_t broken_step; /* where it blows up, or -1 */
    bool is_still;
} BodyStory;

typedef struct Explanation {
    bool has_t;     /* constants are per unit of t, and not per step */
    bool has_no_dt; /* t is a clock's, so the constants in their source are likelier per step */
    int count;
    BodyStory *body;
    Symptoms symptoms; /* in order of step */
} Explanation;

/* The names to read a table with, when no demo gives them. */
const char *kn_explained_columns(void);

/* The table's names must be laid out as in sim/row.h, for this many bodies. `angle` is the column
 * that may stand for the first body's position, or -1. The count is 0 if there are no positions. */
Explanation kn_explain_table(const Table *table, int bodies, int angle);

/* The same for a table that was read with kn_explained_columns. */
Explanation kn_explain_any_table(const Table *table);
void kn_explanation_free(Explanation *explanation);

/* How many of the bodies follow a known law. */
int kn_count_laws(const Explanation *explanation);

/* Whether anything was found that cannot have been meant. */
bool kn_has_faults(const Explanation *explanation);

#endif
