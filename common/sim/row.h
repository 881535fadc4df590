/* A world as one row of numbers: for CSV files and for the readouts on screen. */
#ifndef KN_ROW_H
#define KN_ROW_H

#include <stdio.h>

#include "base/text.h"

enum { STEP_COLUMN, T_COLUMN, FIRST_BODY_COLUMN };
enum { MAX_COLUMNS = 5 + 4 * KN_MAX_BODIES + KN_MAX_READOUTS };

typedef struct Row {
    double value[MAX_COLUMNS]; /* NaN is an empty cell */
} Row;

int kn_column_count(void);
Name kn_column_name(int column);

/* Potential and total energy follow it, and then the demo's readouts. */
int kn_kinetic_column(void);

void kn_measure_row(const KnWorld *w, Row *row);
void kn_measure_readouts(const KnWorld *w, double readout[KN_MAX_READOUTS]);
double kn_potential_energy(const KnWorld *w);

void kn_write_header(FILE *out);
void kn_write_row(FILE *out, const KnWorld *w);

/* A line for each body, under its own header. */
void kn_write_bodies(FILE *out, const KnWorld *w);

#endif
