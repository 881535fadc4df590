/* A world as one row of numbers, for CSV files and for the readouts on the screen. The columns are
 *
 *     step, t, then x, y, vx, vy for each body, kinetic, potential, energy, the demo's readouts
 */
#ifndef KN_ROW_H
#define KN_ROW_H

#include "base/text.h"

enum { STEP_COLUMN, T_COLUMN, FIRST_BODY_COLUMN };
enum { COLUMNS_PER_BODY = 4, ENERGY_COLUMNS = 3 };
enum {
    MAX_COLUMNS =
        FIRST_BODY_COLUMN + COLUMNS_PER_BODY * KN_MAX_BODIES + ENERGY_COLUMNS + KN_MAX_READOUTS
};

typedef struct Row {
    double value[MAX_COLUMNS]; /* NaN is an empty cell */
} Row;

int kn_column_count(const KnDemo *demo);
int kn_kinetic_column(const KnDemo *demo);
int kn_energy_column(const KnDemo *demo);
int kn_first_readout_column(const KnDemo *demo);
Name kn_column_name(const KnDemo *demo, int column);

/* The names of all the columns, as in "step|t|x|y". */
typedef struct ColumnNames {
    char text[8 * MAX_COLUMNS + 1024];
} ColumnNames;
ColumnNames kn_column_names(const KnDemo *demo);

/* The column with this name, or -1. */
int kn_find_column(const KnDemo *demo, const char *name);

typedef enum ColumnKind {
    A_COUNT,
    A_TIME,
    A_POSITION,
    A_VELOCITY,
    AN_ENERGY,
    A_READOUT
} ColumnKind;
ColumnKind kn_column_kind(const KnDemo *demo, int column);

/* Which of a body's four numbers a column holds. */
typedef enum BodyPart { NO_PART = -1, X_PART, Y_PART, VX_PART, VY_PART } BodyPart;
BodyPart kn_body_part(const KnDemo *demo, int column);

void kn_measure_row(const KnWorld *w, Row *row);
void kn_measure_readouts(const KnWorld *w, double readout[KN_MAX_READOUTS]);

#endif
