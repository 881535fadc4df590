/* The last row of every run of a sweep, found on all cores. The work can be done a little at a
 * time, so that a window stays alive and a terminal can show progress. */
#ifndef KN_SWEEP_TABLE_H
#define KN_SWEEP_TABLE_H

#include "sim/run.h"

typedef struct SweepRow {
    bool is_done;
    Failure failure;
    double *value; /* the columns of sim/row.h; all NaN after a failure */
} SweepRow;

typedef struct SweepRows {
    int64_t step;  /* of the followed run, which all the others are level with; -1 for none */
    SweepRow *row; /* one for each run */
    double *values;
} SweepRows;

/* Zero is a table that is not open. */
typedef struct SweepTable {
    const Scene *scene;
    int count;
    Run *run;
    bool keeps_runs;    /* they stay open, so that a later step costs only the steps between */
    SweepRows finished; /* whole, but perhaps of an earlier moment */
    bool is_outdated;   /* the scene has changed since then */
    SweepRows draft;    /* the rows that are being found */
} SweepTable;

/* If there will be `many_steps` to find rows for, the runs are kept open where memory allows. */
void kn_sweep_table_open(SweepTable *table, const Scene *scene, const KnWorld *typical,
                         bool many_steps);
void kn_sweep_table_close(SweepTable *table);

/* Starts a draft for a step of the followed run, unless the finished rows are for that step. */
void kn_sweep_table_aim(SweepTable *table, int64_t step);

static inline bool kn_sweep_table_is_busy(const SweepTable *table)
{
    return table->draft.step >= 0;
}

/* Works on the draft until kn_now passes the deadline. A whole draft becomes the finished rows. */
void kn_sweep_table_work(SweepTable *table, double deadline);

/* The share of the draft that is done, from 0 to 1. */
double kn_sweep_table_progress(const SweepTable *table);

/* As kn_run_revise, for every run. */
void kn_sweep_table_revise(SweepTable *table, int64_t step, size_t event);

#endif
