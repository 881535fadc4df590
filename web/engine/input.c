/* What a person does to the page, passed on to the player. */
#include <string.h>

#include "app/commands.h"
#include "app/controls.h"
#include "base/count.h"
#include "engine.h"
#include "host.h"
#include "sim/aim.h"
#include "ui/slider.h"

/* The user has acted, so a scene that was still on its way to its step stays where it is. */
static Player *take_over(void)
{
    kn_host.goal = -1;
    return &kn_host.player;
}

static void perform(Command command)
{
    Player *player = take_over();
    kn_perform(player, command);
    if (command.action == RESET && kn_host.demo.in_browser) {
        double set[KN_SLOTS];
        kn_browser_settings(&kn_host.demo, set);
        kn_player_restart(player, set);
    }
    kn_view_for_stage(); /* a lesson brings a view of its own */
}

void kn_page_command(const char *name, int which)
{
    static const struct {
        const char *name;
        Action action;
    } actions[] = {{"pause", PAUSE},
                   {"back", STEP_BACK},
                   {"forward", STEP_FORWARD},
                   {"slower", SLOWER},
                   {"faster", FASTER},
                   {"restart", RESTART},
                   {"overlay", TOGGLE_OVERLAY},
                   {"plot", TOGGLE_PLOT},
                   {"against", PLOT_AGAINST},
                   {"theme", SET_THEME},
                   {"larger", LARGER_TEXT},
                   {"smaller", SMALLER_TEXT}};
    for (int i = 0; i < KN_COUNT(actions); i++)
        if (strcmp(actions[i].name, name) == 0)
            perform((Command){actions[i].action, which});
}

void kn_page_hold(void)
{
    kn_player_pause(&kn_host.player, true);
}

void kn_page_seek(double step)
{
    kn_player_seek(take_over(), (int64_t)step);
}

void kn_page_zoom(double factor)
{
    View *view = &kn_host.app.timeline.scene.view;
    view->zoom = kn_clamp(view->zoom * factor, SMALLEST_ZOOM, LARGEST_ZOOM);
    kn_host.player.redraw = true;
}

/* ---- The pointer and the keys ----------------------------------------------------------- */

void kn_page_pointer(const char *kind, double x, double y)
{
    if (strcmp(kind, "down") == 0)
        kn_pointer_down(take_over(), kn_vec(x, y));
    else if (strcmp(kind, "move") == 0)
        kn_pointer_move(&kn_host.player, kn_vec(x, y));
    else if (strcmp(kind, "up") == 0)
        kn_pointer_up(&kn_host.player, kn_vec(x, y));
    else
        kn_pointer_leave(&kn_host.player);
}

void kn_page_key(const char *kind, int key)
{
    Binding binding = {0};
    const bool is_own = kn_own_key(&kn_host.demo, key) >= 0;
    if (!is_own &&
        !(kn_find_binding(&kn_host.demo, key, &binding) && kn_works_in_page(binding.command)))
        return;
    if (strcmp(kind, "up") == 0)
        kn_key_up(&kn_host.player, key);
    else if (strcmp(kind, "repeat") == 0)
        kn_key_repeat(take_over(), key);
    else if (binding.command.action == RESET || binding.command.action == NEXT_LESSON)
        perform(binding.command);
    else
        kn_key_down(take_over(), key);
}

void kn_page_let_go(void)
{
    kn_let_go(&kn_host.player);
}

/* ---- The settings ----------------------------------------------------------------------- */

/* A paused sweep that restarts would show an empty chart, so it goes on to the same moment. */
static void change(int slot, double value)
{
    const Timeline *timeline = &kn_host.app.timeline;
    const double seconds = (double)kn_intended_step() * timeline->run.world->set[KN_DT];
    kn_player_change(take_over(), slot, value);
    const KnWorld *w = timeline->run.world;
    if (kn_host.player.live.paused && kn_plots_table(&timeline->scene) && w->step == 0)
        kn_host.goal = llround(seconds / w->set[KN_DT]);
}

const Reply *kn_page_set(int slot, const char *text)
{
    double value = 0;
    Error error;
    if (!kn_read_setting(&kn_host.demo, slot, text, &value, &error))
        return kn_reply_error(&error);
    change(slot, value);
    kn_reply_begin();
    return kn_reply_end();
}

/* A slider that has not reached its next value must not restart the run. */
static void change_if_new(const double *set, int slot, double value)
{
    if (value != set[slot])
        change(slot, value);
}

void kn_page_slide(int slot, double place)
{
    double set[KN_SLOTS];
    kn_settings_as_aimed(kn_host.app.timeline.run.world, set);
    change_if_new(set, slot, kn_slider_value(&kn_host.demo, set, slot, place));
}

void kn_page_nudge(int slot, int way)
{
    double set[KN_SLOTS];
    kn_settings_as_aimed(kn_host.app.timeline.run.world, set);
    change_if_new(set, slot, kn_slider_nudge(&kn_host.demo, set, slot, way));
}
