/* Our own numbers as CSV. docs/files.md describes the columns. */
#ifndef KN_CSV_FILE_H
#define KN_CSV_FILE_H

#include <stdio.h>

#include "sim/convergence.h"
#include "sim/sweep_table.h"

/* For --csv: a header, and then a row for each step. */
void kn_write_header(FILE *out, const KnDemo *demo);
void kn_write_row(FILE *out, const KnWorld *w);

/* For --dump: a header, and a row for each body. */
void kn_write_bodies(FILE *out, const KnWorld *w);

/* For --convergence: a header, and a row for each integrator at each dt. */
void kn_write_convergence(FILE *out, const Convergence *study);

/* For --sweep: a header, and the last row of each run that is done, after its value. */
void kn_write_sweep_table(FILE *out, const Scene *scene, const SweepRows *rows);

#endif
