#include "diagnose/paths.h"

#include "platform/platform.h"
#include "sim/run.h"

/* Where the table has no such column, their body is taken to be where ours is. */
static double their_value(const Table *table, size_t row, int column, double ours)
{
    const int place = kn_table_find(table, column);
    return place < 0 || kn_cell(table, row, place) == EMPTY_CELL ? ours
                                                                 : kn_cell(table, row, place);
}

Paths *kn_trace_paths(const Evidence *evidence, const Verdict *verdict)
{
    const Table *table = evidence->table;
    const size_t end = verdict->outcome.row + PATH_POINTS / 2 < table->rows
                           ? verdict->outcome.row + PATH_POINTS / 2
                           : table->rows;
    const size_t first = end > PATH_POINTS ? end - PATH_POINTS : 0;
    Run run;
    kn_run_open(&run, evidence->scene, (RunOptions){0});
    Paths *paths = kn_allocate(1, sizeof *paths);
    paths->bodies = run.world->count < PATH_BODIES ? run.world->count : PATH_BODIES;
    paths->parted = -1;

    for (RowCounter counter = {0}; counter.row < table->rows && paths->count < PATH_POINTS;) {
        const size_t row = counter.row;
        const double step = kn_next_row_step(table, &verdict->theory.numbering, &counter);
        while ((double)run.world->step < step && !kn_stop_signal() && kn_run_step(&run, NULL)) {
        }
        if (row < first || (double)run.world->step != step)
            continue;
        if (verdict->outcome.ending == DEPARTED && row == verdict->outcome.row)
            paths->parted = paths->count;
        for (int i = 0; i < paths->bodies; i++) {
            const KnVec ours = kn_run_row(&run)->body[i].pos;
            const int x_column = FIRST_BODY_COLUMN + COLUMNS_PER_BODY * i;
            paths->ours[i][paths->count] = ours;
            paths->theirs[i][paths->count] = kn_vec(their_value(table, row, x_column, ours.x),
                                                    their_value(table, row, x_column + 1, ours.y));
        }
        paths->step[paths->count++] = run.world->step;
    }
    kn_run_close(&run);
    return paths;
}
