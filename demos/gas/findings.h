/* What the solver has found in one strip. The world is changed only once all the strips agree. */
#ifndef GAS_FINDINGS_H
#define GAS_FINDINGS_H

#include "advance.h"
#include "collide.h"

/* Where a disc that has collided ends up. */
typedef struct {
    int id;
    Disc disc;
} Correction;

typedef LIST(Correction) Corrections;

/* Zero is ready for use. */
typedef struct {
    Corrections own;                    /* of the discs in the strip's own rows */
    Corrections lower_seam, upper_seam; /* of those in the seams, in the order of their slots */
    Impacts impacts;                    /* those of its own, in order of time */
    Impacts spare;
    bool has_left_seam; /* a disc went so far that it could have come from beyond a seam */
} Findings;

/* The strip's own rows of cells run from `low` to just before `high`. A seam is `seam` rows to
 * either side of each of those borders. */
void findings_collect(Findings *findings, const Solver *s, int low, int high, int seam);

/* Whether two strips, one above the other, fit together. */
bool findings_agree(const Findings *lower, const Findings *upper);

void findings_apply(const Findings *findings, KnBody *bodies);

/* Adds up the impacts of all the strips. It leaves their lists in a muddle. */
void findings_tally(Findings *all, int count, GasTally *tally);
void findings_free(Findings *findings);

#endif
