#include "sim/sweep_table.h"

#include <stdlib.h>

#include "platform/platform.h"
#include "sim/demo.h"
#include "sim/row.h"
#include "sim/world.h"

/* The worlds of a crowd stay open only within this many bytes. Its solvers need more besides. */
enum { CROWD_BYTES = 64 << 20 };

static SweepRows new_rows(const Scene *scene)
{
    const size_t count = (size_t)scene->sweep.count;
    const size_t columns = (size_t)kn_column_count(scene->demo);
    const SweepRows rows = {-1, kn_allocate(count, sizeof(SweepRow)),
                            kn_allocate(count * columns, sizeof(double))};
    for (size_t i = 0; i < count; i++)
        rows.row[i].value = rows.values + i * columns;
    return rows;
}

void kn_sweep_table_open(SweepTable *table, const Scene *scene, const KnWorld *typical,
                         bool many_steps)
{
    const int count = scene->sweep.count;
    const bool fits =
        !kn_has_many_bodies(scene->demo) ||
        (count <= MAX_SHOWN_RUNS && (size_t)count * kn_world_size(typical) <= CROWD_BYTES);
    *table = (SweepTable){.scene = scene,
                          .count = count,
                          .run = kn_allocate((size_t)count, sizeof(Run)),
                          .keeps_runs = many_steps && fits,
                          .finished = new_rows(scene),
                          .draft = new_rows(scene)};
}

void kn_sweep_table_close(SweepTable *table)
{
    for (int i = 0; i < table->count; i++)
        kn_run_close(&table->run[i]);
    free(table->run);
    free(table->finished.row);
    free(table->finished.values);
    free(table->draft.row);
    free(table->draft.values);
    *table = (SweepTable){0};
}

void kn_sweep_table_aim(SweepTable *table, int64_t step)
{
    if (table->draft.step == step)
        return;
    table->draft.step = table->finished.step == step && !table->is_outdated ? -1 : step;
    for (int i = 0; i < table->count; i++)
        table->draft.row[i].is_done = false;
}

static void take_row(SweepRow *out, const Run *run, bool has_arrived)
{
    Row row;
    if (has_arrived)
        kn_measure_row(kn_run_row(run), &row);
    for (int column = 0; column < kn_column_count(run->scene->demo); column++)
        out->value[column] = has_arrived ? row.value[column] : NAN;
    out->failure = has_arrived ? (Failure){.result = STEPPED} : run->failure;
    out->is_done = true;
}

/* What each thread is given. */
typedef struct Work {
    SweepTable *table;
    double deadline;
} Work;

static void advance(const SweepTable *table, int index, Run *run, double deadline)
{
    if (!run->world)
        kn_run_open(run, table->scene, (RunOptions){.fixed_sweep_run = true, .sweep_run = index});
    const int64_t goal = kn_level_step(table->scene, index, table->draft.step);
    kn_run_seek(run, goal, deadline);
    const bool has_arrived = run->world->step == goal;
    if (!has_arrived && !kn_run_has_failed(run))
        return;
    take_row(&table->draft.row[index], run, has_arrived);
    if (!table->keeps_runs)
        kn_run_close(run);
}

/* A job touches only its own run and its own row, so the number of threads changes nothing. It
 * works on a copy of the Run, since cores slow each other down by writing to nearby memory. */
static void work_on_run(void *data, int index)
{
    const Work *work = data;
    const SweepTable *table = work->table;
    if (table->draft.row[index].is_done || kn_now() > work->deadline)
        return;
    Run run = table->run[index];
    advance(table, index, &run, work->deadline);
    table->run[index] = run;
}

void kn_sweep_table_work(SweepTable *table, double deadline)
{
    if (!kn_sweep_table_is_busy(table))
        return;
    kn_parallel(table->count, work_on_run, &(Work){table, deadline});
    for (int i = 0; i < table->count; i++)
        if (!table->draft.row[i].is_done)
            return;
    const SweepRows spare = table->finished;
    table->finished = table->draft;
    table->is_outdated = false;
    table->draft = spare;
    table->draft.step = -1;
}

double kn_sweep_table_progress(const SweepTable *table)
{
    double sum = 0;
    for (int i = 0; i < table->count; i++) {
        const KnWorld *w = table->run[i].world;
        if (!kn_sweep_table_is_busy(table) || table->draft.row[i].is_done)
            sum += 1;
        else if (w)
            sum += fmin(1, (double)w->step /
                               (double)(1 + kn_level_step(table->scene, i, table->draft.step)));
    }
    return sum / table->count;
}

void kn_sweep_table_revise(SweepTable *table, int64_t step, size_t event)
{
    for (int i = 0; i < table->count; i++)
        if (table->run[i].world)
            kn_run_revise(&table->run[i], step, event);
    /* A row is taken before the events of its step, so only a later one is spoilt. */
    if (table->draft.step > step)
        table->draft.step = -1;
    if (table->finished.step > step)
        table->is_outdated = true;
}
