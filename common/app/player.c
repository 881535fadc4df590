#include "app/player.h"

#include <stdarg.h>
#include <string.h>

#include "app/lessons.h"
#include "base/system.h"
#include "sim/world.h"

/* Real seconds. A longer wait, such as a suspended program's, is not made up for. */
static const double longest_catch_up = 0.2;
/* Real seconds of stepping before the window gets to answer the mouse again. */
static const double longest_burst = 0.04;

void kn_player_start(Player *player, App *app, double now)
{
    const Scene *scene = &app->lab.scene;
    *player = (Player){.app = app, .clock = now, .close_at = -1, .redraw = true};
    if (app->options.flag[FLAG_WINDOW] && scene->steps >= 0) {
        player->close_at = scene->steps;
    } else if (scene->paused) {
        while (app->lab.run.world->step < scene->steps && !player->passing.paused &&
               !player->quit && !kn_stop_signal())
            kn_player_step(player);
        player->passing.paused = true;
    }
}

void kn_player_notify(Player *player, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(player->notice.text, sizeof player->notice.text, format, args);
    va_end(args);
    player->passing.notice = player->notice.text;
    player->notice_ends = player->clock + 2.5;
    player->redraw = true;
}

void kn_player_pause(Player *player, bool paused)
{
    player->passing.paused = paused;
    player->passing.fraction = player->owed = player->lost = 0;
    player->redraw = true;
}

void kn_player_step(Player *player)
{
    App *app = player->app;
    player->redraw = true;
    if (kn_lab_step(&app->lab, app->outputs.voice)) {
        if (isinf(player->notice_ends)) /* the blow-up that it told of has been mended */
            player->notice_ends = 0;
        if (!kn_outputs_step(&app->outputs, &app->lab))
            player->quit = true;
        return;
    }
    Problem problem;
    kn_run_explain(&app->lab.run, &problem);
    kn_tell("%s", problem.text);
    kn_player_pause(player, true);
    kn_player_notify(player, "%s", problem.text);
    player->notice_ends = HUGE_VAL;
    if (player->close_at >= 0)
        player->quit = true;
}

static bool has_ended(const Player *player)
{
    return player->close_at >= 0 && player->app->lab.run.world->step >= player->close_at;
}

/* Fixed steps from an accumulator: the frame rate decides when steps are taken, never how long. */
static void catch_up(Player *player, double elapsed)
{
    const Run *run = &player->app->lab.run;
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

    const double excess = fmax(0, player->owed - dt - speed * longest_catch_up / 2);
    player->owed -= excess;
    player->lost = player->lost * exp(-elapsed) + fmin(excess / speed, 0.1);
    if (player->lost > 0.15 && (!player->passing.notice || player->notice_ends < player->clock + 1))
        kn_player_notify(player, "running slow: this computer cannot keep up");
    player->passing.fraction = fmin(player->owed / dt, 1);
    player->redraw = true;
}

void kn_player_tick(Player *player, double now)
{
    const double elapsed = now - player->clock;
    player->clock = now;
    if (!player->passing.paused)
        catch_up(player, elapsed);
    if (kn_lab_follow(&player->app->lab, kn_now() + longest_burst))
        player->redraw = true;
    if (player->passing.notice && now > player->notice_ends) {
        player->passing.notice = NULL;
        player->redraw = true;
    }
    fflush(stdout); /* for whoever reads the rows or messages through a pipe */
    if (has_ended(player) || kn_stop_signal())
        player->quit = true;
}

/* A blow-up pauses the run. Whatever the user does about it should get it going again. */
static void forgive(Player *player)
{
    if (isinf(player->notice_ends)) {
        player->notice_ends = 0;
        player->passing.notice = NULL;
        kn_player_pause(player, false);
    }
}

void kn_player_seek(Player *player, int64_t step)
{
    Lab *lab = &player->app->lab;
    forgive(player);
    kn_player_pause(player, true);
    if (step >= kn_lab_earliest(lab))
        kn_lab_seek(lab, step);
    else if (step >= 0)
        kn_player_notify(player, "this is as far back as the memory goes; R restarts");
}

static void begin_timeline(Player *player)
{
    App *app = player->app;
    kn_outputs_step(&app->outputs, &app->lab);
    forgive(player);
    kn_player_pause(player, player->passing.paused);
    if (kn_read_inner(app->lab.run.world)->moved_clear)
        kn_player_notify(player, "the start was inside a wall, and has been moved clear of it");
}

void kn_player_restart(Player *player, const double *set)
{
    Problem problem;
    if (!kn_check_start(set, &problem)) {
        kn_player_notify(player, "%s", problem.text);
        return;
    }
    kn_lab_restart(&player->app->lab, set);
    begin_timeline(player);
}

/* The window keeps its size, and the teacher keeps the panel. */
void kn_player_open_lesson(Player *player, int index)
{
    Scene *scene = &player->app->lab.scene;
    const View before = scene->view;
    Problem problem;
    kn_scene_free(scene);
    kn_scene_init(scene);
    if (!kn_read_lesson(index, scene, &problem))
        kn_player_notify(player, "%s", problem.text);
    scene->view.width = before.width;
    scene->view.height = before.height;
    scene->view.text_scale = before.text_scale;
    scene->view.show[PANEL] = scene->view.show[PANEL] || before.show[PANEL];
    kn_lab_reload(&player->app->lab);
    player->passing.paused = false;
    begin_timeline(player);
}

void kn_player_act(Player *player, Event event)
{
    Problem problem;
    if (!kn_lab_act(&player->app->lab, event, &problem))
        kn_player_notify(player, "%s", problem.text);
    player->redraw = true;
}

void kn_player_change(Player *player, int slot, double value)
{
    Lab *lab = &player->app->lab;
    if (slot == KN_SPEED) {
        kn_lab_set_speed(lab, value);
        player->owed = fmin(player->owed, lab->run.world->set[KN_DT]);
        player->redraw = true;
    } else if (kn_setting(slot).restarts) {
        double set[KN_SLOTS];
        memcpy(set, lab->run.world->set, sizeof set);
        kn_change_setting(set, slot, value);
        kn_player_restart(player, set);
    } else {
        /* In the middle of a recorded drag, the release is part of the future that this drops. */
        if (!player->button_down && lab->run.next_event < lab->scene.event_count)
            kn_player_act(player, (Event){.kind = RELEASE, .pos = lab->run.world->pointer.pos});
        kn_player_act(player, (Event){.kind = SET, .slot = slot, .value = value});
    }
}
