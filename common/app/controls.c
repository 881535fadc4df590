#include "app/controls.h"

#include "base/number.h"
#include "ui/layout.h"
#include "ui/time_bar.h"

/* ---- The pointer ------------------------------------------------------------------------ */

static Layout layout(const Player *player)
{
    return kn_layout(player->app->painter.canvas->font, &player->app->timeline,
                     player->live.paused);
}

/* Here a click leaves the window and becomes an event. kn_apply_event then calls the demo's hook.
 * The position is rounded to about a twentieth of a pixel, which keeps a recording readable. */
static void send_pointer_event(Player *player, EventKind kind, KnVec pixel)
{
    const KnVec pos = kn_to_world(&player->press_camera, pixel);
    const double grain = pow(10, floor(log10(0.1 / player->press_camera.scale.x)));
    kn_player_add_input(
        player,
        (Event){.kind = kind, .pos = {kn_round_to(pos.x, grain), kn_round_to(pos.y, grain)}});
}

/* The camera is frozen at the press, so a still pointer stays a click while the view moves. */
static void press_in_world(Player *player, KnVec pixel)
{
    Timeline *timeline = &player->app->timeline;
    const Layout parts = layout(player);
    const Moment moment = kn_moment(timeline, 0);
    player->press_camera = kn_stage_camera(&parts, &timeline->scene.view, &moment);
    player->button_down = true;
    send_pointer_event(player, PRESS, pixel);
}

static void reset(Player *player)
{
    double set[KN_SLOTS];
    kn_default_settings(player->app->demo, set);
    Scene *scene = &player->app->timeline.scene;
    *scene->title = *scene->note = '\0';
    scene->view.zoom = 1;
    kn_player_restart(player, set);
}

/* Carries out what the panel asks, and says whether the input was the panel's. */
static bool apply_request(Player *player, Request request)
{
    if (request.kind == CHANGE)
        kn_player_change(player, request.slot, request.value);
    else if (request.kind == RESET_ALL)
        reset(player);
    else if (request.kind == SHOW_ERROR)
        kn_player_notify(player, "%s", request.error.text);
    player->redraw = true;
    return request.kind != NOT_FOR_PANEL;
}

void kn_pointer_down(Player *player, KnVec pixel)
{
    const Layout parts = layout(player);
    player->live.has_crosshair = false;
    if (apply_request(player, kn_panel_press(&player->live.panel, parts.panel, pixel)))
        return;
    player->scrubbing = kn_box_contains(parts.time_bar, pixel);
    if (player->scrubbing)
        kn_pointer_move(player, pixel);
    else if (kn_box_contains(parts.stage, pixel))
        press_in_world(player, pixel);
}

void kn_pointer_move(Player *player, KnVec pixel)
{
    const App *app = player->app;
    const Layout parts = layout(player);
    if (player->live.panel.sliding)
        apply_request(player, kn_panel_slide(&player->live.panel, parts.panel, pixel));
    else if (player->scrubbing && !kn_box_is_empty(parts.time_bar))
        kn_player_seek(player, kn_time_bar_step(parts.time_bar, parts.unit, &app->timeline, pixel));
    else if (player->button_down)
        send_pointer_event(player, MOVE, pixel);
}

void kn_pointer_up(Player *player, KnVec pixel)
{
    if (player->button_down)
        send_pointer_event(player, RELEASE, pixel);
    player->button_down = player->scrubbing = player->live.panel.sliding = false;
}

void kn_wheel(Player *player, KnVec pixel, int notches)
{
    const PanelView panel = layout(player).panel;
    player->redraw = true;
    if (kn_box_contains(panel.box, pixel)) {
        kn_panel_scroll(&player->live.panel, panel, -notches);
        return;
    }
    View *view = &player->app->timeline.scene.view;
    const double level = round(4 * log2(view->zoom)) + notches;
    view->zoom = kn_clamp(exp2(level / 4), SMALLEST_ZOOM, LARGEST_ZOOM);
    kn_player_notify(player, "zoom %.0f%%", 100 * view->zoom);
}

/* ---- The keys --------------------------------------------------------------------------- */

static KnVec crosshair(Player *player)
{
    const KnBox stage = layout(player).stage;
    KnVec *at = &player->live.crosshair;
    if (!player->live.has_crosshair && !player->button_down)
        *at = kn_box_centre(stage);
    *at = kn_box_nearest(stage, *at);
    return *at;
}

static void move_crosshair(Player *player, int key)
{
    const KnVec way = {(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP)};
    const double stride = player->app->timeline.scene.view.height / 60.0;
    player->live.crosshair = kn_add_scaled(crosshair(player), way, stride);
    player->live.has_crosshair = true;
    kn_pointer_move(player, crosshair(player));
}

static void save_screenshot(Player *player)
{
    char name[128];
    int number = 0;
    do
        snprintf(name, sizeof name, "kinema-%s-%03d.png", player->app->demo->name, ++number);
    while (kn_file_exists(name));

    App *app = player->app;
    OutFile file;
    Error error;
    if (kn_outfile_open(&file, name, &error) &&
        kn_write_screenshot(&app->painter, &app->timeline, file.stream, &error) &&
        kn_outfile_finish(&file, &error))
        kn_set_error(&error, "saved %s", name);
    kn_outfile_abandon(&file);
    kn_print_error("%s", error.text);
    kn_player_notify(player, "%s", error.text);
}

static void change(Player *player, int slot, double value)
{
    const KnSetting s = kn_setting(player->app->demo, slot);
    value = kn_clamp(value, s.range[0], s.range[1]);
    kn_player_notify(player, "%s %s", s.name,
                     s.choices ? kn_setting_text(player->app->demo, slot, value).text
                               : kn_short_digits(value).text);
    kn_player_change(player, slot, value);
}

/* The nth choice, or the nth of nine places along a number's slider. */
static void pick(Player *player, int n)
{
    const KnSetting s = kn_setting(player->app->demo, 0);
    const double value = s.slider[0] + (s.slider[1] - s.slider[0]) * n / 8;
    if (!s.choices)
        change(player, 0, s.whole ? round(value) : value);
    else if (n <= s.range[1])
        change(player, 0, n);
}

static void perform(Player *player, const Binding *binding, int key)
{
    Timeline *timeline = &player->app->timeline;
    const double *set = timeline->run.world->set;
    bool *shown = &timeline->scene.view.show[binding->command.which];
    player->redraw = true;
    switch (binding->command.action) {
    case PAUSE:
        kn_player_pause(player, !player->live.paused);
        break;
    case STEP_FORWARD:
        kn_player_pause(player, true);
        kn_player_step(player);
        break;
    case STEP_BACK:
        kn_player_seek(player, timeline->run.world->step - 1);
        break;
    case SLOWER:
    case FASTER:
        change(player, KN_SPEED, set[KN_SPEED] * (binding->command.action == FASTER ? 2 : 0.5));
        break;
    case RESTART:
        kn_player_restart(player, set);
        break;
    case RESET:
        reset(player);
        break;
    case PICK:
        pick(player, key - '1');
        break;
    case NEXT_INTEGRATOR:
        change(player, KN_INTEGRATOR, fmod(set[KN_INTEGRATOR] + 1, INTEGRATOR_COUNT));
        break;
    case TOGGLE_CLASSIC:
        change(player, KN_CLASSIC, 1 - set[KN_CLASSIC]);
        break;
    case CROSSHAIR:
        move_crosshair(player, key);
        break;
    case BUTTON:
        if (!player->button_down)
            press_in_world(player, crosshair(player));
        break;
    case SCREENSHOT:
        save_screenshot(player);
        break;
    case FULL_SCREEN:
        player->toggle_full_screen = true;
        break;
    case CLOSE:
    case QUIT:
        player->quit = true;
        break;
    case TOGGLE_OVERLAY: /* asking for an overlay in a bare picture means wanting to see it */
        *shown = !*shown || timeline->scene.view.bare;
        timeline->scene.view.bare = false;
        if (binding->command.which == PANEL)
            player->live.panel = (Panel){0};
        break;
    default:
        break;
    }
}

void kn_command(Player *player, int key)
{
    Binding binding;
    if (kn_find_binding(player->app->demo, key, &binding))
        perform(player, &binding, key);
}

void kn_key_down(Player *player, int key)
{
    if (!kn_shows(&player->app->timeline.scene.view, PANEL) ||
        !apply_request(player, kn_panel_key(&player->live.panel, layout(player).panel, key)))
        kn_command(player, key);
}

void kn_key_up(Player *player, int key)
{
    Binding binding;
    if (kn_find_binding(player->app->demo, key, &binding) && binding.command.action == BUTTON)
        kn_pointer_up(player, player->live.crosshair);
}
