/* One frame: the steps that are due, the picture, and all that the page's controls show. */
#include "base/number.h"
#include "engine.h"
#include "host.h"
#include "picture.h"
#include "sim/aim.h"
#include "sim/demo.h"
#include "sim/row.h"
#include "sim/units.h"
#include "ui/hud.h"
#include "ui/slider.h"

/* Real seconds of hurrying toward the goal, before the page gets a picture. */
static const double hurry_burst = 0.1;

static void hurry_to_goal(Player *player)
{
    const Run *run = &player->app->timeline.run;
    const double deadline = kn_now() + hurry_burst;
    while (run->world->step < kn_host.goal && !player->shows_failure && kn_now() < deadline)
        kn_player_step(player);
    if (run->world->step >= kn_host.goal || player->shows_failure)
        kn_host.goal = -1;
    kn_watch_bodies(&player->app->painter.stillness, run->world, true);
    player->redraw = true;
}

/* The reader's dark mode is no part of the scene, so it is put on only while drawing. */
static void tell_picture_if_needed(Player *player)
{
    View *view = &player->app->timeline.scene.view;
    const ThemeChoice chosen = view->theme;
    if (chosen == OWN_THEME && kn_host.prefers_dark)
        view->theme = DARK_THEME;
    if (kn_player_needs_picture(player)) {
        kn_player_draw(player);
        kn_reply_picture(player->app->painter.canvas);
    }
    view->theme = chosen;
}

static void tell_time(const Player *player)
{
    const Timeline *timeline = &player->app->timeline;
    const KnWorld *w = timeline->run.world;
    kn_reply_switch("paused", player->live.paused);
    kn_reply_number("step", (double)w->step);
    kn_reply_number("first", (double)kn_timeline_earliest(timeline));
    kn_reply_number("end", (double)timeline->end);
    kn_reply_number("goal", (double)kn_host.goal);
    kn_reply_text("time", kn_time_text(w->demo, w->t).text);
}

/* What has happened before such a change stays as it was, which is easy to overlook. */
static void find_midway_changes(const Timeline *timeline, bool is_changed[KN_SLOTS])
{
    for (size_t i = 0; i < timeline->run.next_event; i++) {
        const Event *event = &timeline->scene.events[i];
        if (event->kind == SET && event->step > 0)
            is_changed[event->slot] = true;
    }
}

static void tell_settings(const Timeline *timeline)
{
    const KnDemo *demo = timeline->scene.demo;
    double set[KN_SLOTS];
    kn_settings_as_aimed(timeline->run.world, set);
    bool is_changed[KN_SLOTS] = {false};
    find_midway_changes(timeline, is_changed);
    kn_reply_open_list("settings");
    for (int slot = -1; kn_next_setting(demo, &slot);) {
        kn_reply_open_object(NULL);
        kn_reply_text("text", kn_setting_for_reader(demo, slot, set[slot]).text);
        kn_reply_number("place", round(1000 * kn_slider_place(demo, slot, set[slot])) / 1000);
        kn_reply_switch("swept", kn_is_swept(&timeline->scene.sweep, slot));
        kn_reply_switch("changedMidway", is_changed[slot]);
        kn_reply_close_object();
    }
    kn_reply_close_list();
    kn_reply_sweep("sweep", demo, &timeline->scene.sweep);
}

static void tell_view(const View *view)
{
    kn_reply_open_list("shown");
    for (int overlay = 0; overlay < OVERLAY_COUNT; overlay++)
        if (kn_shows(view, (Overlay)overlay))
            kn_reply_number(NULL, overlay);
    kn_reply_close_list();
    kn_reply_open_list("plotted");
    for (int i = 0; i < view->plot_count; i++)
        kn_reply_number(NULL, view->plot[i]);
    kn_reply_close_list();
    kn_reply_number("against", view->plot_against);
    kn_reply_number("theme", view->theme);
    kn_reply_number("zoom", view->zoom);
}

static void tell_readout(const char *name, const char *value)
{
    kn_reply_open_list(NULL);
    kn_reply_text(NULL, name);
    kn_reply_text(NULL, value);
    kn_reply_close_list();
}

/* A block on the floor is at y = 0, and not at the -1e-17 that rounding has left. */
static KnVec without_rounding_error(KnVec v)
{
    const double least = 1e-12 * kn_length(v);
    return kn_vec(fabs(v.x) < least ? 0 : v.x, fabs(v.y) < least ? 0 : v.y);
}

/* Someone who cannot see the picture also needs to be told where the first few bodies are. */
static void tell_readouts(const Run *run)
{
    enum { MOST_BODIES_TOLD = 3 };
    const KnDemo *demo = run->scene->demo;
    Readout readouts[MAX_SHOWN_READOUTS];
    const int count = kn_gather_readouts(run, readouts);
    kn_reply_open_list("readouts");
    for (int i = 0; i < count; i++)
        tell_readout(readouts[i].name.text, readouts[i].value.text);
    for (int i = 0; i < run->world->count && i < MOST_BODIES_TOLD && kn_follows_each_body(demo);
         i++) {
        const KnVec pos = without_rounding_error(run->world->body[i].pos);
        const KnVec vel = without_rounding_error(run->world->body[i].vel);
        const double parts[COLUMNS_PER_BODY] = {pos.x, pos.y, vel.x, vel.y};
        for (int k = 0; k < COLUMNS_PER_BODY; k++) {
            const int column = FIRST_BODY_COLUMN + COLUMNS_PER_BODY * i + k;
            const Name unit = kn_column_unit(demo, column);
            tell_readout(kn_column_name(demo, column).text,
                         kn_quantity(kn_short_digits(parts[k]).text, unit.text).text);
        }
    }
    kn_reply_close_list();
}

static void tell_words(const Player *player)
{
    const Scene *scene = &player->app->timeline.scene;
    kn_reply_number("lesson", player->lesson);
    kn_reply_text("title", scene->title);
    kn_reply_text("note", scene->note);
    kn_reply_text("caption", player->app->painter.canvas->caption);
    kn_reply_text("notice", player->live.notice);
    kn_reply_switch("failed", player->shows_failure);
}

const Reply *kn_page_frame(double seconds)
{
    Player *player = &kn_host.player;
    if (kn_host.goal >= 0)
        hurry_to_goal(player);
    else
        kn_player_tick(player, player->clock + seconds);

    kn_reply_begin();
    tell_picture_if_needed(player);
    tell_time(player);
    tell_settings(&player->app->timeline);
    tell_view(&player->app->timeline.scene.view);
    tell_readouts(&player->app->timeline.run);
    tell_words(player);
    return kn_reply_end();
}
