#include "ui/toolbar.h"

#include "base/count.h"
#include "draw/shapes.h"
#include "ui/icons.h"
#include "ui/keys.h"
#include "ui/theme.h"

/* In points. */
enum { BUTTON_SIDE = 27, GAP = 6, PAD = 3, NEXT_LESSON_WIDTH = 88, CLEARANCE = 3 };

typedef struct Button {
    const char *name;
    Icon icon;
    Command command;
    bool starts_group;
} Button;

static const Button buttons[] = {
    {"pause", PAUSE_ICON, .command = {PAUSE, 0}},
    {"step back", BACK_ICON, .command = {STEP_BACK, 0}},
    {"step forward", FORWARD_ICON, .command = {STEP_FORWARD, 0}},
    {"restart", RESTART_ICON, .command = {RESTART, 0}},
    {"settings", SLIDERS_ICON, {TOGGLE_OVERLAY, PANEL}, .starts_group = true},
    {"overlays", LAYERS_ICON, .command = {OPEN_MENU, OVERLAY_MENU}},
    {"plot", CHART_ICON, .command = {OPEN_MENU, PLOT_MENU}},
    {"lessons", BOOK_ICON, .command = {OPEN_MENU, LESSON_MENU}},
    {"save a screenshot", CAMERA_ICON, {SCREENSHOT, 0}, .starts_group = true},
    {"theme and text size", CONTRAST_ICON, .command = {OPEN_MENU, LOOK_MENU}},
    {"help", HELP_ICON, .command = {TOGGLE_OVERLAY, HELP}},
};

/* A demo has a button only if it has the key for it. */
static bool has_button(const KnDemo *demo, const Button *button)
{
    Binding binding;
    return kn_binding_of(demo, button->command, &binding);
}

/* ---- Where it goes ---------------------------------------------------------------------- */

/* In points. */
static KnVec size_of(const Toolbar *toolbar, const KnDemo *demo)
{
    double width = 2 * PAD + (*toolbar->next_lesson ? GAP + NEXT_LESSON_WIDTH : 0);
    for (int i = 0; i < KN_COUNT(buttons); i++)
        if (has_button(demo, &buttons[i]))
            width += BUTTON_SIDE + (buttons[i].starts_group ? GAP : 0);
    return kn_vec(width, BUTTON_SIDE + 2 * PAD);
}

static bool is_free(const KnCanvas *c, KnBox box, KnBox stage)
{
    const KnBox with_margin = kn_box_inset(box, -CLEARANCE * c->unit, -CLEARANCE * c->unit);
    for (int i = 0; i < c->reserved_count; i++)
        if (!c->reserved[i].moves && kn_boxes_overlap(with_margin, c->reserved[i].box))
            return false;
    return kn_box_contains(stage, with_margin.min) && kn_box_contains(stage, with_margin.max);
}

/* It tries each size beside the readouts, under them, and at the right. The cost is in points from
 * the top. Shrinking by a tenth counts as 10 more, so it would sooner shrink than hang in the
 * middle. Nobody reads it from the back row, so it does not grow as far as the text. */
static void find_place(const KnCanvas *c, Toolbar *toolbar, KnVec size, KnBox space)
{
    enum { BESIDE, UNDER, AT_RIGHT, SIDE_COUNT };
    const KnBox stage = toolbar->stage;
    const double largest = fmin(c->unit, kn_point_size(c->width, c->height, 1.4));
    double least_cost = HUGE_VAL;
    toolbar->unit = fmin(largest, kn_box_size(stage).x / size.x); /* if no place is free */
    toolbar->box = (KnBox){stage.min, kn_add_scaled(stage.min, size, toolbar->unit)};
    for (int shrunk = 0; shrunk <= 9; shrunk++)
        for (int side = 0; side < SIDE_COUNT; side++)
            for (int down = 8; down * c->unit < kn_box_size(stage).y; down += 2) {
                const double unit = largest * (1 - 0.05 * shrunk);
                const double lefts[] = {[BESIDE] = space.min.x,
                                        [UNDER] = stage.min.x + 8 * c->unit,
                                        [AT_RIGHT] = space.max.x - size.x * unit};
                const KnVec corner = {lefts[side], stage.min.y + down * c->unit};
                const KnBox box = {corner, kn_add_scaled(corner, size, unit)};
                const double cost = down + 5 * shrunk + (side == AT_RIGHT ? 25 : 0);
                if (cost < least_cost && is_free(c, box, stage)) {
                    least_cost = cost;
                    toolbar->box = box;
                    toolbar->unit = unit;
                }
            }
}

/* More room may hold a better place, and other text wants a toolbar of another size. */
static bool has_reason_to_move(const KnCanvas *c, const Toolbar *toolbar, const View *view,
                               KnBox stage)
{
    return stage.max.x > toolbar->stage.max.x || stage.max.y > toolbar->stage.max.y ||
           stage.min.y < toolbar->stage.min.y - 30 * c->unit ||
           toolbar->asked_unit != kn_point_size(view->width, view->height, view->text_scale);
}

void kn_place_toolbar(KnCanvas *c, Toolbar *toolbar, const Scene *scene, KnBox stage, KnBox space)
{
    const View *view = &scene->view;
    const KnVec size = size_of(toolbar, scene->demo);
    toolbar->box.max = kn_add_scaled(toolbar->box.min, size, toolbar->unit);
    const bool can_stay =
        !has_reason_to_move(c, toolbar, view, stage) && is_free(c, toolbar->box, stage);
    toolbar->stage = stage;
    toolbar->asked_unit = kn_point_size(view->width, view->height, view->text_scale);
    if (!can_stay)
        find_place(c, toolbar, size, space);
    kn_canvas_reserve(c, toolbar->box);
}

/* ---- Drawing it ------------------------------------------------------------------------- */

static bool is_switched_on(Command command, ToolbarState state)
{
    if (command.action == TOGGLE_OVERLAY)
        return kn_shows(&state.scene->view, (Overlay)command.which);
    return command.action == OPEN_MENU && command.which == (int)state.open_menu;
}

static void offer_button(KnCanvas *c, KnBox box, const Button *button, ToolbarState state,
                         Targets *targets)
{
    if (!kn_offer(targets, box, button->command))
        return;
    kn_highlight(c, box);
    Binding binding;
    if (state.open_menu != NO_MENU || !kn_binding_of(state.scene->demo, button->command, &binding))
        return;
    const Name keys = kn_free_keys_label(state.scene->demo, &binding);
    kn_set_tooltip(targets, kn_vec(kn_box_centre(box).x, box.max.y + PAD * c->unit), BELOW,
                   "%s%s%s", button->name, *keys.text ? "|key: " : "", keys.text);
}

static void draw_button(KnCanvas *c, KnBox box, Button button, ToolbarState state, Targets *targets)
{
    const Theme theme = kn_theme(c);
    if (button.command.action == PAUSE && state.paused)
        button = (Button){"play", PLAY_ICON, .command = button.command};
    const bool is_on = is_switched_on(button.command, state);
    offer_button(c, box, &button, state, targets);
    if (is_on)
        kn_rounded_box(c, box, 4, theme.accent);
    kn_draw_icon(c, button.icon, kn_box_centre(box), is_on ? theme.paper : theme.ink);
}

void kn_draw_toolbar(KnCanvas *c, const Toolbar *toolbar, ToolbarState state, Targets *targets)
{
    const double usual_unit = c->unit;
    const double u = c->unit = toolbar->unit;
    kn_card(c, toolbar->box);
    kn_offer(targets, toolbar->box, (Command){NO_ACTION, 0}); /* a near miss throws no ball */
    KnBox rest = kn_box_inset(toolbar->box, PAD * u, PAD * u);
    for (int i = 0; i < KN_COUNT(buttons); i++) {
        if (!has_button(state.scene->demo, &buttons[i]))
            continue;
        rest.min.x += buttons[i].starts_group ? GAP * u : 0;
        draw_button(c, (KnBox){rest.min, {rest.min.x + BUTTON_SIDE * u, rest.max.y}}, buttons[i],
                    state, targets);
        rest.min.x += BUTTON_SIDE * u;
    }
    if (*toolbar->next_lesson) {
        const Button next = {.name = toolbar->next_lesson, .command = {NEXT_LESSON, 0}};
        rest.min.x += GAP * u;
        offer_button(c, rest, &next, state, targets);
        kn_text(c, kn_box_centre(rest), (KnStyle){kn_theme(c).accent, .size = 12}, "next lesson ›");
    }
    c->unit = usual_unit;
}
