/* Making tracks from a table's columns. */
#ifndef KN_INFER_FROM_TABLE_H
#define KN_INFER_FROM_TABLE_H

#include "formats/table.h"
#include "infer/track.h"

/* Where a body is in a table. A column that it does not have is -1. */
typedef struct BodyColumns {
    int pos[2], vel[2];
    int angle; /* of a swing, in place of a position */
    int rate;  /* the velocity of a body that has only one coordinate */
    int input; /* it is not 0 in a row after which the user clicked or pressed a key */
} BodyColumns;

/* The columns of a body, counted from 0, in a table whose names are laid out as in sim/row.h. */
BodyColumns kn_body_columns(const Table *table, int body);

/* A program may take the same step for every row, or as long a step as its clock says. */
typedef enum Pace { BY_ROWS, BY_CLOCK } Pace;

/* Whether t is so uneven that the two differ. */
bool kn_has_uneven_clock(const Table *table);

/* `broken_step` gets the first step whose position is NaN or infinite, or -1. It ends the track. */
Track kn_track_from_table(const Table *table, BodyColumns columns, Pace pace, int64_t *broken_step);

#endif
