/* --check, from the file to the exit status. */
#include <errno.h>
#include <string.h>

#include "app/app.h"
#include "base/system.h"
#include "check/paths.h"

static bool read_table(const char *name, const char *shown, Table *table, Problem *problem)
{
    FILE *file = strcmp(name, "-") == 0 ? stdin : fopen(name, "rb");
    if (!file)
        return KN_FAIL(problem, "cannot read '%s': %s", name, strerror(errno));
    const bool ok = kn_table_read(file, shown, table, problem);
    if (file != stdin)
        fclose(file);
    return ok;
}

int kn_run_check(App *app)
{
    const char *name = app->options.flag[FLAG_CHECK];
    char shown[512];
    snprintf(shown, sizeof shown, "%s", strcmp(name, "-") == 0 ? "standard input" : name);
    kn_make_printable(shown);

    Scene *scene = &app->lab.scene;
    Table table;
    Evidence evidence = {&table, scene, .tolerance = 1e-4};
    Verdict verdict;
    Problem problem;
    if (!kn_flag_number(&app->options, FLAG_TOLERANCE, 0, 1, false, &evidence.tolerance,
                        &problem) ||
        !read_table(name, shown, &table, &problem))
        return kn_give_up(&problem);
    kn_catch_signals(); /* not before: Ctrl-C must be able to end a wait for standard input */
    const bool reached =
        kn_reach_verdict(&evidence, &verdict, &problem) || KN_FAIL_AT(&problem, "%s", shown);
    if (reached) {
        kn_tell_verdict(app->outputs.voice, shown, &evidence, &verdict);
        scene->steps = verdict.last_step;
        scene->has_seed = true;
        if (kn_wants_picture(&app->options) || app->options.flag[FLAG_WINDOW])
            app->lab.checked = kn_trace_paths(&evidence, &verdict);
    }
    kn_table_free(&table);
    if (!reached)
        return kn_give_up(&problem);
    return verdict.outcome.ending == MATCHED ? EXIT_SUCCESS : EXIT_DIFFERENT;
}
