#include "app/app.h"

#include "base/system.h"
#include "sim/world.h"

bool kn_app_start(App *app, bool in_window, Problem *problem)
{
    const bool draws = in_window || kn_wants_picture(&app->options);
    if (draws &&
        !kn_painter_start(&app->painter, in_window, (RendererKind)app->options.renderer, problem))
        return false;
    Scene *scene = &app->lab.scene;
    if (in_window && kn_demo.game && !scene->has_seed && scene->event_count == 0)
        scene->set[KN_SEED] = kn_fresh_seed();
    const bool timed = app->options.flag[FLAG_BENCH] && !kn_demo.crowd; /* see kn_bench */
    kn_lab_open(&app->lab, in_window         ? FOR_REWINDING
                           : draws && !timed ? FOR_PICTURES
                                             : FOR_NUMBERS);
    const KnWorld *start = kn_run_row(&app->lab.run);
    if (kn_read_inner(start)->moved_clear)
        kn_tell("warning: the start was inside a wall, and has been moved clear of it");
    kn_outputs_step(&app->outputs, &app->lab);
    return true;
}

int kn_app_finish(App *app)
{
    return kn_outputs_finish(&app->outputs, &app->options, &app->lab, &app->painter);
}

int kn_give_up(const Problem *problem)
{
    kn_tell("%s", problem->text);
    return EXIT_TROUBLE;
}
