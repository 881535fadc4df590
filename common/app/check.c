/* --check, from the file to the exit status. */
#include "app/app.h"
#include "diagnose/paths.h"
#include "diagnose/report.h"
#include "diagnose/table_file.h"

int kn_run_check(App *app)
{
    const char *name = app->options.flag[FLAG_CHECK];
    Scene *scene = &app->timeline.scene;
    Table table;
    double tolerance = 1e-4;
    Verdict verdict;
    Error error;
    if (!kn_flag_number(&app->options, FLAG_TOLERANCE, 0, 1, false, &tolerance, &error) ||
        !kn_table_load(kn_column_names(app->demo).text, name, &table, &error))
        return kn_report_trouble(&error);
    kn_catch_signals(); /* not before: Ctrl-C must be able to end a wait for standard input */
    const Evidence evidence = kn_gather_evidence(&table, scene, tolerance);
    const bool reached =
        kn_reach_verdict(&evidence, &verdict, &error) || KN_FAIL_AT(&error, "%s", table.source);
    if (reached) {
        kn_print_verdict(app->outputs.message_stream, &evidence, &verdict);
        scene->steps = verdict.last_step;
        scene->has_seed = true;
        kn_plot_whole_run(scene);
        if (kn_wants_picture(&app->options) || app->options.flag[FLAG_WINDOW])
            app->timeline.checked = kn_trace_paths(&evidence, &verdict);
    }
    kn_table_free(&table);
    if (!reached)
        return kn_report_trouble(&error);
    return verdict.outcome.ending == MATCHED ? EXIT_SUCCESS : EXIT_DIFFERENT;
}
