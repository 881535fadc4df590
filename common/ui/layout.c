#include "ui/layout.h"

#include "sim/aim.h"
#include "ui/comparisons.h"
#include "ui/heading.h"
#include "ui/plots.h"

/* In points: the height of the time bar, and the stage that large text should leave. */
enum { TIME_BAR = 26, LEAST_STAGE_WIDTH = 440, LEAST_STAGE_HEIGHT = 220 };

/* These two cut a strip off a box, and return the strip. */
static KnBox cut_top(KnBox *box, double height)
{
    const KnBox strip = {box->min, {box->max.x, box->min.y + round(height)}};
    box->min.y = strip.max.y;
    return strip;
}

/* It takes no more than a share of the box, so that some stage is left at any text scale. */
static KnBox cut_bottom(KnBox *box, double height, double share)
{
    const double top = box->max.y - floor(fmin(height, share * kn_box_size(*box).y));
    const KnBox strip = {{box->min.x, top}, box->max};
    box->max.y = top;
    return strip;
}

/* Text shrinks with the picture, but on a phone it must stay large enough to read. */
static double point_size(const View *view, double text_scale)
{
    const double least = text_scale * 0.85 * view->page_density;
    return fmax(kn_point_size(view->width, view->height, text_scale), least);
}

/* The stage starts as the whole picture, and each part that is shown is cut off it. */
static Layout cut_up(Font *font, const Timeline *timeline, double text_scale)
{
    const View *view = &timeline->scene.view;
    const double unit = point_size(view, text_scale);
    Layout layout = {
        .text_scale = text_scale,
        .unit = unit,
        .stage = {{0, 0}, {view->width, view->height}},
        .panel = {.unit = unit, .demo = timeline->scene.demo},
    };
    KnBox *stage = &layout.stage;
    if (kn_shows(view, PANEL)) {
        layout.panel.unit = fmin(unit, 0.45 * view->width / PANEL_WIDTH);
        stage->max.x -= round(PANEL_WIDTH * layout.panel.unit);
        layout.panel.box = (KnBox){{stage->max.x, 0}, {view->width, view->height}};
        layout.time_bar = cut_bottom(stage, TIME_BAR * unit, 0.1);
    }
    const double width = kn_box_size(*stage).x / unit;
    layout.plots = cut_bottom(stage, kn_plots_height(&timeline->scene, width) * unit,
                              kn_shows_columns(view) ? 0.45 : 0.35);
    layout.scores = cut_bottom(stage, kn_scores_height(view, width) * unit, 0.25);
    if (kn_shows(view, HUD) && !kn_is_in_page(view)) {
        const KnBox most = {stage->min, {stage->max.x, 0.3 * stage->max.y}};
        const Typesetter typesetter = {font, unit};
        layout.heading = cut_top(stage, kn_heading_height(typesetter, &timeline->scene, most));
    }
    return layout;
}

bool kn_stage_has_neighbour(const Layout *layout)
{
    return !kn_box_is_empty(layout->plots) || !kn_box_is_empty(layout->scores) ||
           !kn_box_is_empty(layout->panel.box);
}

static bool is_cramped(const Layout *layout)
{
    const KnVec points = kn_scale(kn_box_size(layout->stage), 1 / layout->unit);
    return (!kn_box_is_empty(layout->panel.box) && points.x < LEAST_STAGE_WIDTH) ||
           (kn_stage_has_neighbour(layout) && points.y < LEAST_STAGE_HEIGHT);
}

/* Beside the panel or the plots, enlarged text gives way until the motion has room again. It tries
 * whole twentieths, so that asking for more never gives less. */
Layout kn_layout(Font *font, const Timeline *timeline, bool paused)
{
    const View *view = &timeline->scene.view;
    Layout layout = cut_up(font, timeline, view->text_scale);
    for (int n = (int)ceil(20 * view->text_scale) - 1; n >= 20 && is_cramped(&layout); n--)
        layout = cut_up(font, timeline, n / 20.0);
    if (kn_shows(view, PANEL))
        kn_settings_as_aimed(timeline->run.world, layout.panel.set);
    if (paused && kn_box_is_empty(layout.time_bar) && !kn_is_in_page(view)) {
        KnBox over_stage = kn_box_inset(layout.stage, 8 * layout.unit, 2 * layout.unit);
        layout.time_bar = cut_bottom(&over_stage, TIME_BAR * layout.unit, 0.2);
    }
    return layout;
}

Camera kn_stage_camera(const Layout *layout, const View *view, const Moment *moment)
{
    return kn_camera_fit(moment->view, moment->world->demo->y_down, layout->stage, view->zoom);
}
