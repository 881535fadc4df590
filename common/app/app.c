#include "app/app.h"

#include "sim/demo.h"
#include "sim/world.h"

bool kn_start_painter(App *app, bool in_window, Error *error)
{
    return kn_painter_start(&app->painter, in_window, (RendererKind)app->options.renderer,
                            kn_has_many_bodies(app->demo), error);
}

static Purpose purpose_of(const App *app, bool in_window)
{
    if (in_window)
        return FOR_REWINDING;
    /* For a few bodies, keeping a trail would take longer than the steps that are being timed. */
    if (app->options.flag[FLAG_BENCH] && !kn_has_many_bodies(app->demo))
        return FOR_NUMBERS;
    return kn_wants_picture(&app->options) ? FOR_PICTURES : FOR_NUMBERS;
}

void kn_deal_new_game(Scene *scene)
{
    if (scene->demo->game && !scene->has_seed && scene->event_count == 0)
        scene->set[KN_SEED] = floor(fmod(kn_now() * 1e6, 1e9));
}

bool kn_app_start(App *app, bool in_window, Error *error)
{
    const bool draws = in_window || kn_wants_picture(&app->options);
    if (draws && !kn_start_painter(app, in_window, error))
        return false;
    Scene *scene = &app->timeline.scene;
    if (scene->sweep.count > 0 && scene->steps >= 0 &&
        (!in_window || app->options.flag[FLAG_WINDOW]))
        kn_outputs_expect_table(&app->outputs, &app->options);
    if (in_window)
        kn_deal_new_game(scene);
    kn_timeline_open(&app->timeline, purpose_of(app, in_window));
    app->timeline.run.options.can_abandon_step = in_window && kn_has_work_at_end(app);

    const KnWorld *start = kn_run_row(&app->timeline.run);
    if (kn_read_private(start)->start_warning)
        kn_print_error("warning: %s", kn_read_private(start)->start_warning);
    kn_outputs_step(&app->outputs, &app->timeline);
    return true;
}

bool kn_has_work_at_end(const App *app)
{
    return kn_wants_output(&app->options) || app->options.flag[FLAG_COMPARE] ||
           app->outputs.file[FLAG_CSV].stream;
}

int kn_app_finish(App *app)
{
    return kn_outputs_finish(&app->outputs, &app->options, &app->timeline, &app->painter);
}

int kn_report_trouble(const Error *error)
{
    kn_print_error("%s", error->text);
    return EXIT_TROUBLE;
}

int kn_flush_output(int status)
{
    if ((fflush(stdout) == 0 && !ferror(stdout)) || status == EXIT_TROUBLE)
        return status;
    kn_print_error("cannot write to standard output: %s", kn_why_not_written());
    return EXIT_TROUBLE;
}
