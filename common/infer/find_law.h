/* Finding the simplest law that plays a track. */
#ifndef KN_INFER_FIND_LAW_H
#define KN_INFER_FIND_LAW_H

#include "infer/account.h"
#include "infer/circle.h"

typedef struct Movement {
    Track track; /* that the account is of; on a circle, it is the distance along that */
    bool is_on_circle;
    FittedCircle circle;
    Account account;
} Movement;

/* With too few rows, or too few digits, many laws would play. */
bool kn_is_too_short(const Track *track);
bool kn_is_too_coarse(const Track *track);

/* The track must have its kinks marked. */
Movement kn_find_law(const Track *track);
void kn_motion_free(Movement *motion);

/* The next stretch of rows that all have this coverage, or false. Start with the span {0, -1}. */
bool kn_next_stretch(const Movement *motion, RowCoverage coverage, Span *span);

#endif
