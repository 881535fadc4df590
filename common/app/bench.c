/* --bench: the median times of a step and of a finished picture. */
#include <epoxy/gl.h>
#include <inttypes.h>

#include "app/app.h"
#include "base/number.h"
#include "base/system.h"
#include "ui/picture.h"

enum { MOST_SAMPLES = 1001, PICTURES = 11 };

/* Small steps are timed in batches, since one costs about as much as reading the clock. */
static double time_steps(App *app)
{
    Lab *lab = &app->lab;
    const int64_t steps = lab->scene.steps;
    const int64_t least = kn_demo.crowd ? 1 : 32;
    const int64_t batch = steps / MOST_SAMPLES + least;
    double samples[MOST_SAMPLES];
    int count = 0;
    for (bool going = true; going && lab->run.world->step < steps;) {
        const int64_t from = lab->run.world->step;
        const double start = kn_now();
        for (int64_t step = from; step < from + batch && step < steps && going; step++)
            going = !kn_stop_signal() && kn_lab_step(lab, NULL);
        if (going)
            samples[count++] = (kn_now() - start) / (double)(lab->run.world->step - from);
    }
    return kn_median(samples, count);
}

static bool time_pictures(App *app, double *seconds, Problem *problem)
{
    Target target;
    if (!kn_target_open(&target, app->lab.scene.view.width, app->lab.scene.view.height, problem))
        return false;
    kn_lab_follow(&app->lab, HUGE_VAL);
    double samples[PICTURES];
    for (int i = 0; i < PICTURES; i++) {
        const double start = kn_now();
        kn_draw_picture(app->painter.canvas, &app->lab, NULL);
        kn_render(&app->painter.renderer, app->painter.canvas);
        glFinish();
        samples[i] = kn_now() - start;
    }
    kn_target_close(&target);
    *seconds = kn_median(samples, PICTURES);
    return true;
}

bool kn_bench(App *app, Problem *problem)
{
    const double step = time_steps(app);
    Lab *lab = &app->lab;
    if (!lab->run
             .trace) { /* keeping a trail would have cost more than the small steps themselves */
        const int64_t reached = lab->run.world->step + kn_run_is_stuck(&lab->run);
        lab->run.role.traced = true;
        kn_lab_reload(lab);
        kn_lab_seek(lab, reached);
    }
    double draw = 0;
    if (!time_pictures(app, &draw, problem))
        return false;
    const KnWorld *w = app->lab.run.world;
    fprintf(app->outputs.voice,
            "{\"demo\": \"%s\", \"bodies\": %d, \"steps\": %" PRId64
            ", \"step_ms\": %.4g, \"draw_ms\": %.4g}\n",
            kn_demo.name, w->count, w->step, 1e3 * step, 1e3 * draw);
    return true;
}
