/* A run with no window, as fast as it will go. */
#include <inttypes.h>

#include "app/app.h"
#include "app/progress.h"
#include "formats/csv_file.h"
#include "sim/demo.h"
#include "sim/world.h"

/* False if the animation has failed. */
static bool add_to_animation(App *app)
{
    FILE *file = app->outputs.file[FLAG_GIF].stream;
    return !file || kn_animation_step(&app->outputs.animation, &app->painter, &app->timeline, file);
}

static void play(App *app)
{
    Timeline *timeline = &app->timeline;
    const Run *run = &timeline->run;
    Progress progress = kn_progress_start();
    while (add_to_animation(app) && run->world->step < timeline->scene.steps && !kn_stop_signal()) {
        if (!kn_timeline_step(timeline, app->outputs.message_stream) ||
            !kn_outputs_step(&app->outputs, timeline))
            break;
        /* Reading the clock costs as much as a small step, so the rest is done less often. */
        const int64_t step = run->world->step;
        if (step % 64 != 0 && !kn_has_many_bodies(app->demo))
            continue;
        if (app->painter.canvas) /* so that Ctrl-C never has to wait for the comparisons */
            kn_update_comparisons(timeline, HUGE_VAL);
        kn_progress_show(&progress, (double)step / (double)timeline->scene.steps,
                         "%s: step %" PRId64 " of %" PRId64, app->demo->name, step,
                         timeline->scene.steps);
    }
    kn_progress_end(&progress);
}

static int run_convergence(App *app)
{
    OutFile *csv = &app->outputs.file[FLAG_CSV];
    Error error;
    Convergence study;
    const bool whole = kn_study_convergence(&app->timeline.scene, &study, &error);
    if (study.count > 0)
        kn_write_convergence(csv->stream ? csv->stream : stdout, &study);
    return whole && kn_outfile_finish(csv, &error) ? EXIT_SUCCESS : kn_report_trouble(&error);
}

/* Ten seconds are nothing to a planet and an age to an atom. They get what takes that long to
 * watch. */
static double default_length(const Scene *scene)
{
    const double speed = kn_default_speed(scene->demo);
    const bool is_far_from_real_time = scene->demo->units.length && (speed > 1000 || speed < 0.001);
    return is_far_from_real_time ? 10 * scene->set[KN_SPEED] : 10;
}

static void warn_if_not_exact(const KnWorld *w)
{
    const int64_t step = kn_read_private(w)->first_inexact_step;
    if (step > 0 && !kn_is_pile(w->demo) && w->contacts.friction == 0)
        kn_print_error("warning: step %" PRId64
                       " had too many impacts to follow exactly, so soft contacts took over",
                       step);
}

int kn_run_headless(App *app)
{
    Scene *scene = &app->timeline.scene;
    Error error;
    if (scene->steps < 0) {
        kn_set_duration(scene, default_length(scene));
        scene->steps = scene->steps > 0 ? scene->steps : 1;
        kn_plot_whole_run(scene);
        kn_print_error("no length given, so running %g s; --time or --steps sets another",
                       default_length(scene));
    }
    if (app->options.flag[FLAG_CONVERGENCE])
        return run_convergence(app);
    if (!kn_app_start(app, false, &error))
        return kn_report_trouble(&error);

    const char *const *flag = app->options.flag;
    app->outputs.table_is_for_end = true;
    if (scene->sweep.count > 0 && !kn_wants_picture(&app->options) && !flag[FLAG_RECORD])
        return kn_app_finish(app); /* the table plays all the runs itself */
    if (!flag[FLAG_BENCH])
        play(app);
    else if (!kn_bench(app, &error))
        return kn_report_trouble(&error);
    const Run *run = &app->timeline.run;
    const int64_t reached = run->world->step;
    warn_if_not_exact(run->world);
    if (!kn_has_work_at_end(app) && !flag[FLAG_BENCH]) {
        kn_write_header(stdout, app->demo);
        kn_write_row(stdout, kn_run_row(run));
    }
    int status = kn_app_finish(app);
    if (run->failure.result != STEPPED) {
        kn_describe_failure(run->failure, &error);
        return kn_report_trouble(&error);
    }
    if (reached < scene->steps) {
        kn_print_error("cut short at step %" PRId64 " of %" PRId64, reached, scene->steps);
        status = EXIT_TROUBLE;
    }
    return status;
}
