/* A player with no window, on a clock that the test winds by hand. */
#ifndef KN_RIG_H
#define KN_RIG_H

#include <string.h>

#include "app/controls.h"
#include "base/count.h"
#include "unit.h"

static inline Player *rig_open(const KnDemo *demo)
{
    App *app = kn_allocate(1, sizeof *app);
    Player *player = kn_allocate(1, sizeof *player);
    app->demo = demo;
    kn_scene_init(&app->timeline.scene, demo);
    app->painter.canvas = kn_canvas_new();
    kn_timeline_open(&app->timeline, FOR_REWINDING);
    kn_player_start(player, app, 0);
    return player;
}

static inline void rig_close(Player *player)
{
    kn_painter_close(&player->app->painter);
    kn_timeline_close(&player->app->timeline);
    free(player->app);
    free(player);
}

static inline const KnWorld *rig_world(const Player *player)
{
    return player->app->timeline.run.world;
}

/* Draws what the window would show, which also tells the pointer where the buttons are. */
static inline KnCanvas *rig_draw(Player *player)
{
    Timeline *timeline = &player->app->timeline;
    kn_update_comparisons(timeline, HUGE_VAL);
    const Moment moment = kn_moment(timeline, 0);
    kn_draw_picture(player->app->painter.canvas, timeline, &moment, &player->live);
    return player->app->painter.canvas;
}

static inline void rig_type(Player *player, const char *keys)
{
    for (; *keys; keys++)
        kn_key_down(player, *keys);
}

/* Where the window offers a command; empty if it does not. */
static inline KnBox rig_find(Player *player, Action action, int which)
{
    rig_draw(player);
    const Targets *targets = &player->live.targets;
    for (int i = 0; i < targets->count; i++)
        if (targets->spot[i].command.action == action && targets->spot[i].command.which == which)
            return targets->spot[i].box;
    return (KnBox){0};
}

static inline void rig_click(Player *player, Action action, int which)
{
    const KnBox box = rig_find(player, action, which);
    assert_false(kn_box_is_empty(box));
    kn_pointer_down(player, kn_box_centre(box));
    kn_pointer_up(player, kn_box_centre(box));
}

/* Clicks the entry of the open menu that starts with this text. */
static inline void rig_choose(Player *player, const char *text)
{
    const Menu *menu = &player->live.menu;
    int index = 0;
    while (index < menu->count && strncmp(menu->entry[index].text, text, strlen(text)) != 0)
        index++;
    rig_click(player, CHOOSE_ENTRY, index);
}

/* The tooltip that shows with the pointer at a pixel. */
static inline const char *rig_hover(Player *player, KnVec pixel)
{
    kn_pointer_move(player, pixel);
    rig_draw(player);
    return player->live.targets.tooltip.lines;
}

static inline void rig_play(Player *player, double seconds, int frames_a_second)
{
    for (int i = 0; i < (int)round(seconds * frames_a_second); i++)
        kn_player_tick(player, player->clock + 1.0 / frames_a_second);
}

#endif
