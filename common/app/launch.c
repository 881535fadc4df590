/* From the command line to a way of running, and from there to the exit status. */
#include "app/app.h"
#include "app/lessons.h"
#include "app/load.h"
#include "sim/descriptor_check.h"

static bool is_headless(const App *app)
{
    const char *const *flag = app->options.flag;
    if (flag[FLAG_WINDOW])
        return false;
    return flag[FLAG_STEPS] || flag[FLAG_TIME] || flag[FLAG_COMPARE] || flag[FLAG_CONVERGENCE] ||
           flag[FLAG_BENCH] || (kn_wants_output(&app->options) && app->timeline.scene.steps >= 0);
}

static int run(App *app, bool *windowed)
{
    kn_catch_signals();
    if (is_headless(app))
        return kn_run_headless(app);
    *windowed = kn_start_glut();
    if (*windowed)
        return kn_run_window(app);
    const bool has_output = kn_wants_output(&app->options) || app->options.flag[FLAG_SWEEP];
    if (has_output && !app->options.flag[FLAG_WINDOW])
        return kn_run_headless(app);
    kn_print_error(
        "there is no display to open a window on; run headless with --time T or --steps N, "
        "and --screenshot FILE or --csv FILE");
    return EXIT_TROUBLE;
}

/* After --check, the run itself follows only if something more was asked for. */
static int check_and_run(App *app, bool *windowed)
{
    app->check_status = kn_run_check(app);
    const bool goes_on = kn_has_work_at_end(app) || app->options.flag[FLAG_WINDOW];
    if (app->check_status == EXIT_TROUBLE || !goes_on)
        return app->check_status;
    const int status = run(app, windowed);
    return status > app->check_status ? status : app->check_status;
}

static int launch(App *app, int argc, char **argv, bool *windowed)
{
    Error error;
    if (!kn_check_descriptor(app->demo, &error)) {
        kn_prefix_error(&error, "a mistake in kn_demo");
        return kn_report_trouble(&error);
    }
    if (!kn_read_options(app->demo, argc, argv, &app->options, &error))
        return kn_report_trouble(&error);
    if (app->options.flag[FLAG_HELP]) {
        kn_print_help(app->demo, kn_file_name(argv[0]));
        return EXIT_SUCCESS;
    }
    if (app->options.flag[FLAG_VERSION]) {
        printf("%s (kinema) %s\n", app->demo->name, KINEMA_VERSION);
        return EXIT_SUCCESS;
    }
    if (app->options.flag[FLAG_SCENES])
        return kn_print_lessons(app->demo);
    kn_scene_init(&app->timeline.scene, app->demo);
    if (!kn_build_scene(&app->options, &app->timeline.scene, &app->outputs.reference, &error) ||
        !kn_outputs_open(&app->outputs, &app->options, &error))
        return kn_report_trouble(&error);

    return app->options.flag[FLAG_CHECK] ? check_and_run(app, windowed) : run(app, windowed);
}

int kn_main(const KnDemo *demo, int argc, char **argv)
{
    kn_prepare_terminal(argc, argv);
    if (!demo->name) {
        kn_print_error("kn_demo needs a .name");
        return EXIT_TROUBLE;
    }
    kn_set_program_name(demo->name);
    App *app = kn_allocate(1, sizeof *app);
    app->demo = demo;
    bool windowed = false;
    int status = launch(app, argc, argv, &windowed);
    kn_outputs_close(&app->outputs);
    kn_painter_close(&app->painter);
    kn_timeline_close(&app->timeline);
    free(app);

    status = kn_flush_output(status);
    if (!windowed) /* for a window, Ctrl-C is just another way to close it */
        kn_exit_if_signalled();
    return status;
}
