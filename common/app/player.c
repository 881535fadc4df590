#include "app/player.h"

#include <stdarg.h>

#include "sim/aim.h"
#include "sim/demo.h"
#include "sim/row.h"
#include "sim/world.h"

/* Real seconds. A longer wait, such as a suspended program's, is not made up for. */
static const double longest_catch_up = 0.2;
/* Real seconds of stepping before the window gets to answer the mouse again. */
static const double longest_burst = 0.04;

/* Real seconds of each frame for the chart of a sweep, while the picture is moving. */
static const double chart_burst = 0.008;

static void set_lesson(Player *player, int place)
{
    const bool has_next = place >= 0 && place + 1 < player->syllabus.count;
    player->lesson = place;
    snprintf(player->live.toolbar.next_lesson, sizeof player->live.toolbar.next_lesson, "%s",
             has_next ? player->syllabus.lesson[place + 1].title : "");
}

void kn_player_start(Player *player, App *app, double now)
{
    const Scene *scene = &app->timeline.scene;
    *player = (Player){.app = app, .clock = now, .close_at = -1, .redraw = true};
    player->live.toolbar.is_hidden = scene->view.bare;
    kn_read_syllabus(app->demo, &player->syllabus);
    set_lesson(player, kn_place_in_syllabus(&player->syllabus, scene));
    if (app->options.flag[FLAG_WINDOW] && scene->steps >= 0) {
        player->close_at = scene->steps;
    } else if (scene->paused) {
        while (app->timeline.run.world->step < scene->steps && !player->live.paused &&
               !player->quit && !kn_stop_signal())
            kn_player_step(player);
        player->live.paused = true;
    }
}

int kn_player_finish(Player *player)
{
    kn_set_quit_check(NULL);
    const int status = kn_app_finish(player->app);
    const bool fell_short =
        player->close_at >= 0 && player->app->timeline.run.failure.result != STEPPED;
    return fell_short ? EXIT_TROUBLE : status;
}

void kn_player_notify(Player *player, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(player->notice.text, sizeof player->notice.text, format, args);
    va_end(args);
    player->live.notice = player->notice.text;
    player->notice_ends = player->clock + 2.5;
    player->shows_failure = false;
    player->redraw = true;
}

static void clear_notice(Player *player)
{
    player->live.notice = NULL;
    player->shows_failure = false;
    player->redraw = true;
}

void kn_player_pause(Player *player, bool paused)
{
    player->live.paused = paused;
    player->fraction = player->owed = player->lost = 0;
    player->redraw = true;
}

/* The timeline counts in the steps of the followed run, and so does the step to close at. */
static void note_new_followed_run(Player *player)
{
    if (player->close_at >= 0 && player->app->timeline.scene.steps >= 0)
        player->close_at = player->app->timeline.scene.steps;
}

static void tell_of_handover(Player *player, int failed)
{
    const Scene *scene = &player->app->timeline.scene;
    Error error = {"it blew up"};
    kn_prefix_run(scene->demo, &scene->sweep, kn_shown_run(&scene->sweep, failed), &error);
    kn_player_notify(player, "%s, so the readouts now follow another run", error.text);
    note_new_followed_run(player);
}

void kn_player_step(Player *player)
{
    App *app = player->app;
    const int followed = app->timeline.scene.sweep.followed;
    player->redraw = true;
    if (kn_timeline_step(&app->timeline, app->outputs.message_stream)) {
        if (app->timeline.scene.sweep.followed != followed)
            tell_of_handover(player, followed);
        if (player->shows_failure) /* it has been mended */
            clear_notice(player);
        if (!kn_outputs_step(&app->outputs, &app->timeline))
            player->quit = true;
        return;
    }
    Error error;
    kn_describe_failure(app->timeline.run.failure, &error);
    kn_print_error("%s", error.text);
    kn_player_pause(player, true);
    kn_player_notify(player, "%s", error.text);
    player->notice_ends = HUGE_VAL;
    player->shows_failure = true;
    if (player->close_at >= 0)
        player->quit = true;
}

static bool has_ended(const Player *player)
{
    return player->close_at >= 0 && player->app->timeline.run.world->step >= player->close_at;
}

/* Fixed steps from an accumulator: the frame rate decides when steps are taken, never how long. */
static void catch_up(Player *player, double elapsed)
{
    const Run *run = &player->app->timeline.run;
    const double dt = run->world->set[KN_DT];
    const double speed = run->world->set[KN_SPEED];
    const double deadline = kn_now() + longest_burst;
    player->owed += speed * fmin(elapsed, longest_catch_up);
    while (player->owed >= dt && !player->quit && !has_ended(player)) {
        player->owed -= dt;
        kn_player_step(player);
        if (kn_now() > deadline)
            break;
    }

    /* Time that cannot be made up soon is dropped, and the user is told if that keeps happening. */
    const double excess = fmax(0, player->owed - dt - speed * longest_catch_up / 2);
    player->owed -= excess;
    player->lost = player->lost * exp(-elapsed) + fmin(excess / speed, 0.1);
    if (player->lost > 0.15 && (!player->live.notice || player->notice_ends < player->clock + 1))
        kn_player_notify(player, "running slow: this computer cannot keep up");
    /* A run that is behind has no time to spare for a moment between two steps. */
    player->fraction = player->owed < dt ? player->owed / dt : 0;
    player->redraw = true;
}

/* A chart of many runs may not keep up. It then shows one whole moment after another, a little
 * behind the picture. */
static void update_sweep_chart(Player *player)
{
    Timeline *timeline = &player->app->timeline;
    SweepTable *table = kn_timeline_table(timeline);
    if (player->live.paused || !kn_sweep_table_is_busy(table))
        kn_sweep_table_aim(table, timeline->run.world->step);
    if (kn_sweep_table_is_busy(table))
        player->redraw = true;
    kn_sweep_table_work(table, kn_now() + (player->live.paused ? longest_burst : chart_burst));
}

void kn_player_tick(Player *player, double now)
{
    const double elapsed = now - player->clock;
    player->clock = now;
    const bool is_disturbed = player->redraw; /* by the user, since the last picture */
    if (!player->live.paused)
        catch_up(player, elapsed);
    if (kn_update_comparisons(&player->app->timeline, kn_now() + longest_burst))
        player->redraw = true;
    if (kn_plots_table(&player->app->timeline.scene))
        update_sweep_chart(player);
    if (player->live.notice && now > player->notice_ends)
        clear_notice(player);
    kn_watch_bodies(&player->app->painter.stillness, player->app->timeline.run.world,
                    is_disturbed || player->live.paused);
    fflush(stdout); /* for whoever reads the rows or messages through a pipe */
    if (has_ended(player) || kn_stop_signal())
        player->quit = true;
}

static void fill_canvas(Player *player)
{
    App *app = player->app;
    const Moment moment = kn_moment(&app->timeline, player->fraction);
    kn_draw_picture(app->painter.canvas, &app->timeline, &moment, &player->live);
}

bool kn_player_needs_picture(Player *player)
{
    Painter *painter = &player->app->painter;
    const bool may_have_changed = player->redraw;
    player->redraw = false;
    if (!may_have_changed || !kn_may_skip_frame(&painter->stillness, player->clock))
        return may_have_changed;
    if (player->clock < painter->stillness.next_look)
        return false;
    fill_canvas(player);
    return !kn_looks_the_same(&painter->stillness, painter->canvas, player->clock);
}

void kn_player_draw(Player *player)
{
    fill_canvas(player);
    kn_note_picture(&player->app->painter.stillness, player->app->painter.canvas, player->clock);
}

/* A blow-up pauses the run. Whatever the user does about it should get it going again. */
static void resume_after_failure(Player *player)
{
    if (player->shows_failure) {
        clear_notice(player);
        kn_player_pause(player, false);
    }
}

void kn_player_seek(Player *player, int64_t step)
{
    Timeline *timeline = &player->app->timeline;
    resume_after_failure(player);
    kn_player_pause(player, true);
    if (step >= kn_timeline_earliest(timeline))
        kn_timeline_seek(timeline, step);
    else if (step >= 0)
        kn_player_notify(player, "this is as far back as the memory goes; R restarts");
}

static void begin_timeline(Player *player)
{
    App *app = player->app;
    kn_outputs_step(&app->outputs, &app->timeline);
    resume_after_failure(player);
    kn_player_pause(player, player->live.paused);
    const char *warning = kn_read_private(app->timeline.run.world)->start_warning;
    if (warning)
        kn_player_notify(player, "%s", warning);
}

/* Restarts with these settings and this sweep. If they make no valid start, nothing changes. */
static bool restart(Player *player, const double *set, Sweep sweep)
{
    Timeline *timeline = &player->app->timeline;
    Scene *scene = &timeline->scene;
    /* What the user changed midway now becomes part of the start, so no preset may undo it. */
    for (size_t i = 0; i < timeline->run.next_event; i++)
        if (scene->events[i].kind == SET)
            sweep.keep[scene->events[i].slot] = true;
    Error error;
    if (!kn_check_starts(scene->demo, &sweep, set, &error)) {
        kn_player_notify(player, "%s", error.text);
        return false;
    }
    if (sweep.count > 0)
        scene->sweep = sweep;
    else
        kn_sweep_free(&scene->sweep);
    kn_timeline_restart(timeline, set);
    begin_timeline(player);
    return true;
}

void kn_player_restart(Player *player, const double *set)
{
    restart(player, set, player->app->timeline.scene.sweep);
}

void kn_player_reset(Player *player)
{
    double set[KN_SLOTS];
    kn_default_settings(player->app->demo, set);
    Scene *scene = &player->app->timeline.scene;
    *scene->title = *scene->note = '\0';
    scene->order = 0;
    scene->view.zoom = 1;
    set_lesson(player, -1);
    restart(player, set, (Sweep){0});
}

/* The window keeps its size, its text scale and its theme, and an open panel stays open. */
void kn_player_open_lesson(Player *player, int place)
{
    Scene *scene = &player->app->timeline.scene;
    const View before = scene->view;
    Error error;
    kn_scene_free(scene);
    kn_scene_init(scene, player->app->demo);
    if (!kn_read_lesson(scene, player->syllabus.lesson[place].index, &error)) {
        kn_player_notify(player, "%s", error.text);
        kn_scene_free(scene);
    }
    set_lesson(player, place);
    if (before.theme != OWN_THEME)
        scene->view.theme = before.theme;
    scene->view.width = before.width;
    scene->view.height = before.height;
    scene->view.text_scale = before.text_scale;
    scene->view.show[PANEL] = scene->view.show[PANEL] || before.show[PANEL];
    kn_timeline_reload(&player->app->timeline);
    player->live.paused = false;
    begin_timeline(player);
}

/* A crowd would take too long to replay, so it starts afresh. */
void kn_player_follow(Player *player, int shown)
{
    Timeline *timeline = &player->app->timeline;
    if (shown == timeline->scene.sweep.followed || shown >= kn_shown_count(&timeline->scene.sweep))
        return;
    const int64_t present = kn_timeline_follow(timeline, shown);
    if (kn_has_many_bodies(player->app->demo))
        timeline->end = 0;
    else
        kn_timeline_seek(timeline, present);
    note_new_followed_run(player);
    resume_after_failure(player);
    kn_player_pause(player, player->live.paused);
}

/* A sweep of vx varies only the start. A throw by hand then gives every run the same vx. */
static void warn_if_throw_hides_sweep(Player *player)
{
    const Timeline *timeline = &player->app->timeline;
    const KnDemo *demo = player->app->demo;
    const int last = kn_copy_count(timeline) - 1;
    if (last < 1 || !kn_copy_is_level(timeline, 0) || !kn_copy_is_level(timeline, last))
        return;
    const char *name = kn_setting(demo, timeline->scene.sweep.slot).name;
    const int column = kn_find_column(demo, name);
    Row rows[2];
    kn_measure_row(timeline->copy[0].world, &rows[0]);
    kn_measure_row(timeline->copy[last].world, &rows[1]);
    if (kn_body_part(demo, column) == NO_PART || rows[0].value[column] != rows[1].value[column])
        return;
    kn_player_notify(player, "your throw gave every run the same %s; R brings the sweep back",
                     name);
    player->notice_ends += 4;
}

static bool record(Player *player, Event event)
{
    Error error;
    if (kn_timeline_add_input(&player->app->timeline, event, &error))
        return true;
    kn_player_notify(player, "%s", error.text);
    return false;
}

/* New input drops the recorded future. If that holds the release of the button or of a key, it
 * would stay down for ever. So whatever the user is not really holding is released now. */
static void release_recorded_input(Player *player)
{
    const Run *run = &player->app->timeline.run;
    if (!player->button_down)
        record(player, (Event){.kind = RELEASE, .pos = run->world->pointer.pos});
    for (int index = 0; index < KN_MAX_KEYS; index++)
        if (run->world->key[index] && !player->key_is_down[index])
            record(player, (Event){.kind = KEY_RELEASE, .slot = index});
}

void kn_player_add_input(Player *player, Event event)
{
    const Timeline *timeline = &player->app->timeline;
    if (timeline->run.next_event < timeline->scene.event_count)
        release_recorded_input(player);
    if (record(player, event) && event.kind == RELEASE)
        warn_if_throw_hides_sweep(player);
    player->redraw = true;
}

static void restart_with_change(Player *player, int slot, double value)
{
    const Timeline *timeline = &player->app->timeline;
    double set[KN_SLOTS];
    kn_settings_as_aimed(timeline->run.world, set);
    kn_change_setting(player->app->demo, set, slot, value);
    Sweep sweep = timeline->scene.sweep;
    sweep.keep[slot] = true;
    if (!kn_is_swept(&sweep, slot))
        restart(player, set, sweep);
    else if (restart(player, set, (Sweep){0}))
        kn_player_notify(player, "the sweep has ended, since its setting now has one value");
}

void kn_player_change(Player *player, int slot, double value)
{
    Timeline *timeline = &player->app->timeline;
    const bool is_swept = kn_is_swept(&timeline->scene.sweep, slot);
    if (slot == KN_SPEED && !is_swept) {
        kn_timeline_set_speed(timeline, value);
        player->owed = fmin(player->owed, timeline->run.world->set[KN_DT]);
        player->redraw = true;
    } else if (kn_setting(player->app->demo, slot).restarts || is_swept ||
               kn_steps_differ(&timeline->scene)) {
        restart_with_change(player, slot, value);
    } else {
        kn_player_add_input(player, (Event){.kind = SET, .slot = slot, .value = value});
    }
}
