/* What --check has to go on. In this folder, "theirs" is the learner's table and "ours" is the
 * library's run. */
#ifndef KN_EVIDENCE_H
#define KN_EVIDENCE_H

#include "formats/table.h"
#include "sim/scene.h"

typedef struct Evidence {
    const Table *table;
    const Scene *scene;
    double tolerance;
    double t_digit;           /* what the last printed decimal of t is worth, or 0 */
    size_t stop[MAX_COLUMNS]; /* for each place: the row from which its empty cells are a fault */
} Evidence;

Evidence kn_gather_evidence(const Table *table, const Scene *scene, double tolerance);

#endif
