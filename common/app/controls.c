#include "app/controls.h"

#include "app/commands.h"
#include "base/number.h"
#include "ui/layout.h"
#include "ui/time_bar.h"

static Layout layout(const Player *player)
{
    return kn_layout(player->app->painter.canvas->font, &player->app->timeline,
                     player->live.paused);
}

/* ---- The world -------------------------------------------------------------------------- */

/* Here a click leaves the window and becomes an event. kn_apply_event then calls the demo's hook.
 * The position is rounded to about a twentieth of a pixel, which keeps a recording readable. */
static void send_pointer_event(Player *player, EventKind kind, KnVec pixel)
{
    const KnVec pos = kn_to_world(&player->press_camera, pixel);
    const double grain = pow(10, floor(log10(0.1 / player->press_camera.scale.x)));
    player->last_sent = pixel;
    kn_player_add_input(
        player,
        (Event){.kind = kind, .pos = {kn_round_to(pos.x, grain), kn_round_to(pos.y, grain)}});
}

/* The camera is frozen at the press, so a still pointer stays a click while the view moves. */
static void press_in_world(Player *player, KnVec pixel)
{
    Timeline *timeline = &player->app->timeline;
    if (kn_steps_differ(&timeline->scene)) { /* an event would reach each run at another time */
        kn_perform(player, (Command){RESTART, 0});
        return;
    }
    const Layout parts = layout(player);
    const Moment moment = kn_moment(timeline, 0);
    player->press_camera = kn_stage_camera(&parts, &timeline->scene.view, &moment);
    player->button_down = true;
    send_pointer_event(player, PRESS, pixel);
}

/* ---- Menus, buttons and the panel ------------------------------------------------------- */

static void choose_entry(Player *player, int index)
{
    Menu *menu = &player->live.menu;
    if (index >= menu->count)
        return;
    const MenuEntry entry = menu->entry[index];
    if (!entry.keeps_menu_open && entry.command.action != OPEN_MENU)
        menu->kind = NO_MENU;
    kn_perform(player, entry.command);
    /* An axis alone shows nothing, so the list of columns comes next. */
    if (entry.command.action == PLOT_AGAINST && player->app->timeline.scene.view.plot_count == 0)
        kn_perform(player, (Command){OPEN_MENU, PLOT_MENU});
}

static void scroll_menu(Player *player, int rows)
{
    player->live.menu.scroll += rows;
    player->live.menu.selected = -1;
}

static void click_hotspot(Player *player, Hotspot spot)
{
    Menu *menu = &player->live.menu;
    const Command command = spot.command;
    player->live.panel.typing = false;
    if (command.action == CHOOSE_ENTRY) {
        if (menu->unit > 0)
            choose_entry(player, command.which);
    } else if (command.action == SCROLL_MENU) {
        scroll_menu(player, command.which);
    } else if (command.action == SCROLL_PANEL) {
        kn_panel_scroll(&player->live.panel, layout(player).panel, command.which);
    } else if (command.action == OPEN_MENU) {
        kn_perform(player, command);
        menu->corner = kn_vec(spot.box.min.x, player->live.toolbar.box.max.y + 4);
    } else {
        menu->kind = NO_MENU;
        kn_perform(player, command);
    }
}

/* Says whether the key was the menu's. */
static bool menu_key(Player *player, int key)
{
    Menu *menu = &player->live.menu;
    if (key == KEY_DOWN)
        menu->selected = (menu->selected + 1) % menu->count;
    else if (key == KEY_UP)
        menu->selected = (menu->selected > 0 ? menu->selected : menu->count) - 1;
    else if (key == KEY_ENTER && menu->selected >= 0)
        choose_entry(player, menu->selected);
    player->redraw = true;
    return key == KEY_ENTER || (key >= KEY_LEFT && key <= KEY_DOWN);
}

/* Carries out what the panel asks, and says whether the input was the panel's. */
static bool apply_request(Player *player, Request request)
{
    if (request.kind == CHANGE)
        kn_player_change(player, request.slot, request.value);
    else if (request.kind == RESET_ALL)
        kn_player_reset(player);
    else if (request.kind == SHOW_ERROR)
        kn_player_notify(player, "%s", request.error.text);
    player->redraw = true;
    return request.kind != NOT_FOR_PANEL;
}

/* ---- The pointer ------------------------------------------------------------------------ */

/* A button may open something that pushes the toolbar aside. A second click with the pointer in the
 * same place still means that button. */
static const Hotspot *clicked_hotspot(Player *player, KnVec pixel)
{
    if (kn_box_contains(player->last_button.box, pixel) && player->live.menu.kind == NO_MENU &&
        !player->live.toolbar.is_hidden)
        return &player->last_button;
    const Hotspot *spot = kn_hotspot_at(&player->live.targets, pixel);
    const bool is_button = spot && player->live.menu.kind == NO_MENU &&
                           spot->command.action != OPEN_MENU &&
                           kn_box_contains(player->live.toolbar.box, kn_box_centre(spot->box));
    if (is_button)
        player->last_button = (Hotspot){kn_box_around(pixel, kn_vec(3, 3)), spot->command};
    return spot;
}

void kn_pointer_down(Player *player, KnVec pixel)
{
    const Layout parts = layout(player);
    const Hotspot *spot = clicked_hotspot(player, pixel);
    player->live.has_crosshair = false;
    player->redraw = true;
    if (spot) {
        click_hotspot(player, *spot);
    } else if (player->live.menu.kind != NO_MENU) {
        kn_perform(player, (Command){CLOSE, 0});
    } else if (!apply_request(player, kn_panel_press(&player->live.panel, parts.panel, pixel))) {
        player->scrubbing = kn_box_contains(parts.time_bar, pixel);
        if (player->scrubbing)
            kn_pointer_move(player, pixel);
        else if (kn_box_contains(parts.stage, pixel))
            press_in_world(player, pixel);
    }
}

/* Says whether anything is being dragged. */
static bool drag_to(Player *player, KnVec pixel)
{
    if (!player->live.panel.sliding && !player->scrubbing && !player->button_down)
        return false;
    const App *app = player->app;
    const Layout parts = layout(player);
    if (player->live.panel.sliding && !kn_box_is_empty(parts.panel.box))
        apply_request(player, kn_panel_slide(&player->live.panel, parts.panel, pixel));
    else if (player->scrubbing && !kn_box_is_empty(parts.time_bar))
        kn_player_seek(player, kn_time_bar_step(parts.time_bar, parts.unit, &app->timeline, pixel));
    else if (player->button_down)
        send_pointer_event(player, MOVE, pixel);
    else
        return false;
    return true;
}

/* Whether the picture shows anything for a pointer that is there. */
static bool responds_at(const Player *player, KnVec pixel)
{
    return player->live.menu.kind != NO_MENU || kn_hotspot_at(&player->live.targets, pixel) ||
           !kn_box_contains(layout(player).stage, pixel);
}

void kn_pointer_move(Player *player, KnVec pixel)
{
    const bool is_drag = drag_to(player, pixel);
    if (is_drag || responds_at(player, pixel) || responds_at(player, player->live.targets.pointer))
        player->redraw = true;
    player->live.targets.has_pointer = !is_drag;
    player->live.targets.pointer = pixel;
    player->live.menu.selected = -1;
    if (!kn_box_contains(player->last_button.box, pixel))
        player->last_button = (Hotspot){0};
}

void kn_pointer_up(Player *player, KnVec pixel)
{
    if (player->button_down)
        send_pointer_event(player, RELEASE, pixel);
    player->button_down = player->scrubbing = player->live.panel.sliding = false;
}

void kn_pointer_leave(Player *player)
{
    player->live.targets.has_pointer = false;
    player->redraw = true;
}

void kn_pointer_return(Player *player)
{
    player->live.targets.has_pointer = !player->button_down;
}

void kn_right_button_down(Player *player, KnVec pixel)
{
    player->live.menu.kind = NO_MENU;
    player->live.panel.typing = false;
    kn_perform(player, (Command){OPEN_MENU, MAIN_MENU});
    player->live.menu.corner = pixel;
}

/* As in other menus, a drag with the right button chooses the entry that it ends on. */
void kn_right_button_up(Player *player, KnVec pixel)
{
    const Hotspot *spot = kn_hotspot_at(&player->live.targets, pixel);
    const bool was_dragged = kn_length(kn_sub(pixel, player->live.menu.corner)) > 12;
    if (was_dragged && spot && spot->command.action == CHOOSE_ENTRY)
        click_hotspot(player, *spot);
}

static void release_own_key(Player *player, int index)
{
    player->key_is_down[index] = false;
    if (player->app->timeline.run.world->key[index])
        kn_player_add_input(player, (Event){.kind = KEY_RELEASE, .slot = index});
}

void kn_let_go(Player *player)
{
    kn_pointer_up(player, player->last_sent);
    for (int index = 0; index < KN_MAX_KEYS; index++)
        if (player->key_is_down[index])
            release_own_key(player, index);
}

void kn_wheel(Player *player, KnVec pixel, int notches)
{
    const PanelView panel = layout(player).panel;
    player->redraw = true;
    if (player->live.menu.kind != NO_MENU) {
        scroll_menu(player, -notches);
        return;
    }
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
    drag_to(player, crosshair(player));
}

void kn_command(Player *player, int key)
{
    Binding binding;
    if (!kn_find_binding(player->app->demo, key, &binding))
        return;
    if (binding.command.action == CROSSHAIR)
        move_crosshair(player, key);
    else if (binding.command.action == BUTTON && !player->button_down)
        press_in_world(player, crosshair(player));
    else
        kn_perform(player, binding.command);
    player->redraw = true;
}

/* Which of the demo's own keys this is, or -1. An open menu or panel needs the keyboard itself. */
static int own_key(const Player *player, int key)
{
    const bool is_needed =
        player->live.menu.kind != NO_MENU || kn_shows(&player->app->timeline.scene.view, PANEL);
    return is_needed ? -1 : kn_own_key(player->app->demo, key);
}

/* This also serves a key that repeats. If it has been held through a restart, the new world learns
 * of it that way. */
static void press_own_key(Player *player, int index)
{
    const Timeline *timeline = &player->app->timeline;
    const bool is_new = !player->key_is_down[index];
    player->key_is_down[index] = true;
    if (kn_steps_differ(&timeline->scene)) /* an event would reach each run at another time */
        kn_player_notify(player, "a sweep in which dt differs takes no keys");
    else if (is_new || !(timeline->run.world->key[index] || player->live.paused))
        kn_player_add_input(player, (Event){.kind = KEY_PRESS, .slot = index});
}

void kn_key_down(Player *player, int key)
{
    const bool has_menu = player->live.menu.kind != NO_MENU;
    if (has_menu && menu_key(player, key))
        return;
    if (own_key(player, key) >= 0)
        press_own_key(player, own_key(player, key));
    else if (has_menu || !kn_shows(&player->app->timeline.scene.view, PANEL) ||
             !apply_request(player, kn_panel_key(&player->live.panel, layout(player).panel, key)))
        kn_command(player, key);
}

void kn_key_repeat(Player *player, int key)
{
    Binding binding;
    const bool is_typed = player->live.panel.typing && key != KEY_ENTER;
    if (is_typed || own_key(player, key) >= 0 ||
        (kn_find_binding(player->app->demo, key, &binding) && binding.repeats))
        kn_key_down(player, key);
}

void kn_key_up(Player *player, int key)
{
    Binding binding;
    const int index = kn_own_key(player->app->demo, key);
    if (index >= 0 && player->key_is_down[index])
        release_own_key(player, index);
    else if (kn_find_binding(player->app->demo, key, &binding) && binding.command.action == BUTTON)
        kn_pointer_up(player, player->live.crosshair);
}
