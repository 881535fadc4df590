#include "app/sweeping.h"

#include <stdlib.h>

#include "app/progress.h"
#include "formats/csv_file.h"
#include "platform/platform.h"

enum { MOST_FAILURES_NAMED = 20 };

bool kn_complete_sweep(Timeline *timeline, int64_t step)
{
    SweepTable *table = kn_timeline_table(timeline);
    Progress progress = kn_progress_start();
    kn_sweep_table_aim(table, step);
    do {
        kn_sweep_table_work(table, kn_now() + 0.5);
        kn_progress_show(&progress, kn_sweep_table_progress(table), "%s: sweeping %d runs",
                         timeline->scene.demo->name, table->count);
    } while (kn_sweep_table_is_busy(table) && !kn_stop_signal());
    kn_progress_end(&progress);
    return !kn_sweep_table_is_busy(table);
}

/* Returns how many there were. */
static int report_failures(const Scene *scene, const SweepRows *rows)
{
    int failures = 0;
    for (int i = 0; i < scene->sweep.count; i++) {
        const SweepRow *row = &rows->row[i];
        if (!row->is_done || row->failure.result == STEPPED || ++failures > MOST_FAILURES_NAMED)
            continue;
        Error error;
        kn_describe_failure(row->failure, &error);
        kn_prefix_run(scene->demo, &scene->sweep, i, &error);
        kn_print_error("%s", error.text);
    }
    if (failures > MOST_FAILURES_NAMED)
        kn_print_error("%d of the %d runs failed in all; their cells are empty", failures,
                       scene->sweep.count);
    return failures;
}

int kn_write_sweep(Timeline *timeline, int64_t step, FILE *out)
{
    const Scene *scene = &timeline->scene;
    const bool is_whole = kn_complete_sweep(timeline, step);
    const SweepRows *rows = is_whole ? &timeline->table.finished : &timeline->table.draft;
    kn_write_sweep_table(out, scene, rows);
    const int failures = report_failures(scene, rows);
    if (!is_whole)
        kn_print_error("the sweep was cut short; the table has only the runs that had ended");
    return is_whole && failures == 0 ? EXIT_SUCCESS : EXIT_TROUBLE;
}
