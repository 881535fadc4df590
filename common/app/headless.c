/* A run with no window, as fast as it will go. */
#include <inttypes.h>
#include <unistd.h>

#include "app/app.h"
#include "base/system.h"
#include "sim/convergence.h"
#include "sim/row.h"

typedef struct Progress {
    bool wanted, shown;
    double due;
} Progress;

static void show_progress(Progress *progress, int64_t step, int64_t steps)
{
    if (kn_now() < progress->due)
        return;
    fprintf(stderr, "\r%s: step %" PRId64 " of %" PRId64 " (%.0f%%)", kn_demo.name, step, steps,
            100.0 * (double)step / (double)steps);
    progress->shown = true;
    progress->due = kn_now() + 0.2;
}

static bool film(App *app)
{
    FILE *file = app->outputs.file[FLAG_GIF].stream;
    return !file || kn_film_step(&app->outputs.film, &app->painter, &app->lab, file);
}

static void play(App *app)
{
    Lab *lab = &app->lab;
    const int64_t steps = lab->scene.steps;
    Progress progress = {.wanted = isatty(STDERR_FILENO), .due = kn_now() + 1};
    for (int64_t step = 1; film(app) && step <= steps && !kn_stop_signal(); step++) {
        if (!kn_lab_step(lab, app->outputs.voice) || !kn_outputs_step(&app->outputs, lab))
            break;
        if (step % 64 != 0 && !kn_demo.crowd) /* the clock costs as much as a small step */
            continue;
        if (app->painter.canvas) /* so that Ctrl-C never has to wait for the rivals */
            kn_lab_follow(lab, HUGE_VAL);
        if (progress.wanted)
            show_progress(&progress, step, steps);
    }
    if (progress.shown)
        fputs("\r\33[K", stderr);
}

static int run_convergence(App *app)
{
    OutFile *csv = &app->outputs.file[FLAG_CSV];
    Problem problem;
    const bool whole =
        kn_write_convergence(&app->lab.scene, csv->stream ? csv->stream : stdout, &problem);
    return whole && kn_outfile_finish(csv, &problem) ? EXIT_SUCCESS : kn_give_up(&problem);
}

int kn_run_headless(App *app)
{
    Scene *scene = &app->lab.scene;
    Problem problem;
    if (scene->steps < 0) {
        scene->steps = (int64_t)fmax(1, round(10 / scene->set[KN_DT]));
        kn_tell("no length given, so running 10 s; --time or --steps sets another");
    }
    if (app->options.flag[FLAG_CONVERGENCE])
        return run_convergence(app);
    if (!kn_app_start(app, false, &problem))
        return kn_give_up(&problem);

    const char *const *flag = app->options.flag;
    if (!flag[FLAG_BENCH])
        play(app);
    else if (!kn_bench(app, &problem))
        return kn_give_up(&problem);
    const Run *run = &app->lab.run;
    const int64_t reached = run->world->step;
    if (!kn_wants_output(&app->options) && !flag[FLAG_COMPARE] && !flag[FLAG_BENCH]) {
        kn_write_header(stdout);
        kn_write_row(stdout, kn_run_row(run));
    }
    int status = kn_app_finish(app);
    if (run->trouble != STEPPED) {
        kn_run_explain(run, &problem);
        return kn_give_up(&problem);
    }
    if (reached < scene->steps) {
        kn_tell("cut short at step %" PRId64 " of %" PRId64, reached, scene->steps);
        status = EXIT_TROUBLE;
    }
    return status;
}
