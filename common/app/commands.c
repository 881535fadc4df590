#include "app/commands.h"

#include "app/menus.h"
#include "base/number.h"
#include "sim/row.h"
#include "ui/layout.h"

/* ---- The run ---------------------------------------------------------------------------- */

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

static void open_next_lesson(Player *player)
{
    if (player->lesson + 1 < player->syllabus.count)
        kn_player_open_lesson(player, player->lesson + 1);
    else
        kn_player_notify(player, "this is the last lesson of %s", player->app->demo->name);
}

/* False if the command is not about the run. */
static bool act_on_run(Player *player, Command command)
{
    const KnWorld *w = player->app->timeline.run.world;
    switch (command.action) {
    case PAUSE:
        kn_player_pause(player, !player->live.paused);
        return true;
    case STEP_FORWARD:
        kn_player_pause(player, true);
        kn_player_step(player);
        return true;
    case STEP_BACK:
        kn_player_seek(player, w->step - 1);
        return true;
    case SLOWER:
    case FASTER:
        change(player, KN_SPEED, w->set[KN_SPEED] * (command.action == FASTER ? 2 : 0.5));
        return true;
    case RESTART:
        kn_player_restart(player, w->set);
        return true;
    case RESET:
        kn_player_reset(player);
        return true;
    case PICK:
        pick(player, command.which);
        return true;
    case NEXT_INTEGRATOR:
        change(player, KN_INTEGRATOR, fmod(w->set[KN_INTEGRATOR] + 1, INTEGRATOR_COUNT));
        return true;
    case TOGGLE_CLASSIC:
        change(player, KN_CLASSIC, 1 - w->set[KN_CLASSIC]);
        return true;
    case OPEN_LESSON:
        kn_player_open_lesson(player, command.which);
        return true;
    case NEXT_LESSON:
        open_next_lesson(player);
        return true;
    case FOLLOW_RUN:
        kn_player_follow(player, command.which);
        return true;
    default:
        return false;
    }
}

/* ---- The view --------------------------------------------------------------------------- */

/* Asking for an overlay in a bare picture means wanting to see it. */
static void toggle_overlay(Player *player, Overlay overlay)
{
    View *view = &player->app->timeline.scene.view;
    view->show[overlay] = !kn_shows(view, overlay);
    view->bare = false;
    if (overlay == PANEL)
        player->live.panel = (Panel){0};
}

static double shown_text_scale(const Player *player)
{
    return kn_layout(player->app->painter.canvas->font, &player->app->timeline, false).text_scale;
}

/* To the next quarter up or down, in larger strides once the text is large. */
static void resize_text(Player *player, int way)
{
    View *view = &player->app->timeline.scene.view;
    const double before = shown_text_scale(player);
    const double stride = before + 0.01 * way > 2 ? 0.5 : 0.25;
    const double scale =
        stride * (way > 0 ? floor(before / stride) + 1 : ceil(before / stride) - 1);
    if (scale >= 0.5 && (scale <= 4 || way < 0))
        view->text_scale = scale;
    const double after = shown_text_scale(player);
    kn_player_notify(player, "text size %.0f%%%s", 100 * after,
                     after < view->text_scale ? ": no more fits beside the panel or the plots"
                                              : "");
}

/* False if the command is not about the view. */
static bool act_on_view(Player *player, Command command)
{
    View *view = &player->app->timeline.scene.view;
    switch (command.action) {
    case TOGGLE_OVERLAY:
        toggle_overlay(player, (Overlay)command.which);
        return true;
    case TOGGLE_PLOT:
        kn_toggle_plot(view, command.which);
        view->bare = false;
        return true;
    case PLOT_AGAINST:
        view->plot_against = command.which;
        return true;
    case PLOT_NOTHING:
        view->plot_count = 0;
        view->plot_against = T_COLUMN;
        return true;
    case SET_THEME:
        view->theme = (ThemeChoice)command.which;
        return true;
    case NEXT_THEME:
        view->theme = (ThemeChoice)((view->theme + 1) % THEME_COUNT);
        kn_player_notify(player, "theme %s", kn_list_item(THEME_NAMES, (int)view->theme).text);
        return true;
    case LARGER_TEXT:
    case SMALLER_TEXT:
        resize_text(player, command.action == LARGER_TEXT ? 1 : -1);
        return true;
    default:
        return false;
    }
}

/* ---- The window ------------------------------------------------------------------------- */

/* A menu takes the place of one that is open. Asking for the open one closes it. */
static void open_menu(Player *player, MenuKind kind)
{
    Menu *menu = &player->live.menu;
    const KnBox toolbar = player->live.toolbar.box;
    if (menu->kind == NO_MENU)
        menu->corner = kn_vec(toolbar.min.x, toolbar.max.y + 4);
    menu->kind = menu->kind == kind ? NO_MENU : kind;
    menu->scroll = 0;
    menu->selected = -1;
    menu->unit = 0;
}

int kn_count_open(const Player *player)
{
    const View *view = &player->app->timeline.scene.view;
    return (player->live.menu.kind != NO_MENU) + kn_shows(view, HELP) + kn_shows(view, PANEL) +
           player->full_screen;
}

static void close_topmost(Player *player)
{
    const View *view = &player->app->timeline.scene.view;
    if (player->live.menu.kind != NO_MENU)
        player->live.menu.kind = NO_MENU;
    else if (kn_shows(view, HELP))
        toggle_overlay(player, HELP);
    else if (kn_shows(view, PANEL))
        toggle_overlay(player, PANEL);
    else if (player->full_screen)
        player->full_screen = false;
    else
        player->quit = true;
}

static void act_on_window(Player *player, Command command)
{
    switch (command.action) {
    case SCREENSHOT:
        player->wants_screenshot = true;
        break;
    case FULL_SCREEN:
        player->full_screen = !player->full_screen;
        break;
    case TOGGLE_TOOLBAR:
        player->live.toolbar.is_hidden = !player->live.toolbar.is_hidden;
        break;
    case OPEN_MENU:
        open_menu(player, (MenuKind)command.which);
        break;
    case CLOSE:
        close_topmost(player);
        break;
    case QUIT:
        player->quit = true;
        break;
    default:
        break;
    }
}

void kn_perform(Player *player, Command command)
{
    if (!act_on_run(player, command) && !act_on_view(player, command))
        act_on_window(player, command);
    kn_fill_menu(player);
    player->redraw = true;
}
