#include "app/sudden_end.h"

#include "app/commands.h"

/* Real seconds. Until a frame has taken this long, GLUT will deliver the keys soon enough. */
static const double patience = 0.2;

/* The functions below are called back with no pointer of ours. */
static struct {
    Player *player;
    double next_look; /* when to look at the waiting input */
} watch;

/* Other threads may still be at work on the step, or a library may be half-way through a call. So
 * nothing is freed, and no library's own clean-up is run. */
static _Noreturn void exit_at_once(int status)
{
    const int check_status = watch.player->app->check_status;
    kn_exit_at_once(kn_flush_output(status > check_status ? status : check_status));
}

/* ---- Quitting in the middle of a step --------------------------------------------------- */

static bool may_open_something(Command command)
{
    return command.action == OPEN_MENU || command.action == FULL_SCREEN ||
           (command.action == TOGGLE_OVERLAY && (command.which == HELP || command.which == PANEL));
}

static bool wants_to_quit(const Player *player)
{
    const WaitingInput input = kn_peek_input();
    if (input.close || kn_stop_signal() || kn_window_is_destroyed())
        return true;
    if (player->live.panel.typing)
        return false;
    int open = kn_count_open(player);
    for (const char *key = input.keys; *key; key++) {
        Binding binding;
        if (!kn_find_binding(player->app->demo, *key, &binding))
            continue;
        /* A screenshot that was asked for first needs the step. Enter may start some typing. */
        if (binding.command.action == SCREENSHOT ||
            (*key == KEY_ENTER && player->live.panel.has_selection))
            return false;
        if (binding.command.action == QUIT || (binding.command.action == CLOSE && open == 0))
            return true;
        if (binding.command.action == CLOSE)
            open--;
        if (may_open_something(binding.command))
            open++;
    }
    return false;
}

/* kn_allow_quit calls this. Outputs need a whole world, and a spare one is at hand only while the
 * main run is taking a step. */
static void quit_if_asked(void)
{
    App *app = watch.player->app;
    if (kn_now() < watch.next_look || (kn_has_work_at_end(app) && !app->timeline.run.is_in_step))
        return;
    watch.next_look = kn_now() + patience / 2;
    if (!wants_to_quit(watch.player))
        return;
    kn_check_window();
    kn_run_abandon_step(&app->timeline.run);
    exit_at_once(kn_has_work_at_end(app) ? kn_player_finish(watch.player) : EXIT_SUCCESS);
}

/* ---- Losing the window ------------------------------------------------------------------ */

static void finish_with_new_painter(void *status)
{
    App *app = watch.player->app;
    Error error;
    app->painter = (Painter){0}; /* the old one's context went with the window */
    if (kn_wants_picture(&app->options) && !kn_start_painter(app, false, &error))
        kn_print_error("%s", error.text);
    *(int *)status = kn_player_finish(watch.player);
}

/* OpenGL ties a context to a thread, and this thread's context can no longer be put away. So the
 * outputs are finished on a new thread, with a context that needs no display. */
static _Noreturn void end_without_window(int least_status)
{
    App *app = watch.player->app;
    int status = kn_has_work_at_end(app) ? EXIT_TROUBLE : EXIT_SUCCESS;
    if (kn_has_work_at_end(app) && app->timeline.run.world) {
        kn_run_abandon_step(&app->timeline.run);
        kn_run_on_new_thread(finish_with_new_painter, &status);
    }
    exit_at_once(status > least_status ? status : least_status);
}

static void on_display_lost(void)
{
    kn_print_error("the connection to the display was lost");
    end_without_window(EXIT_TROUBLE);
}

void kn_check_window(void)
{
    watch.next_look = kn_now() + patience;
    if (kn_window_is_destroyed())
        end_without_window(EXIT_SUCCESS);
}

void kn_watch_for_sudden_end(Player *player)
{
    watch.player = player;
    watch.next_look = kn_now() + patience;
    kn_watch_window(on_display_lost);
    kn_set_quit_check(quit_if_asked);
}
