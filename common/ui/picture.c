#include "ui/picture.h"

#include "draw/recolor.h"
#include "sim/units.h"
#include "ui/checked.h"
#include "ui/comparisons.h"
#include "ui/copies.h"
#include "ui/heading.h"
#include "ui/help.h"
#include "ui/hud.h"
#include "ui/layout.h"
#include "ui/plots.h"
#include "ui/theme.h"
#include "ui/time_bar.h"
#include "ui/trail.h"
#include "ui/vectors.h"

/* Keeps labels off the first few circles that a demo drew, such as a sun or a pivot. */
static void reserve_discs_since(KnCanvas *c, CanvasMark mark)
{
    enum { MOST_DISCS = 16 };
    for (size_t i = mark.disc_count; i < c->disc_count && i < mark.disc_count + MOST_DISCS; i++) {
        const Disc disc = c->discs[i];
        const double reach = 0.8 * disc.radius;
        kn_canvas_reserve_moving(c, kn_box_around(kn_vec(disc.x, disc.y), kn_vec(reach, reach)));
    }
}

/* From the back to the front: scenery, trails, bodies. */
static void draw_world(KnCanvas *c, const Timeline *timeline, const Moment *moment)
{
    const View *view = &timeline->scene.view;
    const KnWorld *w = moment->world;
    const bool has_copies = kn_copy_count(timeline) > 0;
    c->bare = view->bare;
    if (w->demo->scenery && !view->bare)
        kn_draw_with_hook(c, w, w->demo->scenery);
    /* When the integrators are shown, one of their trails is this run's own. */
    if (kn_shows(view, TRAIL) && !kn_shows(view, INTEGRATORS) && !has_copies)
        kn_draw_own_trails(c, timeline->run.trace, w);
    if (kn_shows(view, TRAIL))
        kn_draw_copy_trails(c, timeline, moment);
    kn_draw_comparison_trails(c, timeline, moment);
    const CanvasMark mark = kn_canvas_mark(c);
    if (has_copies)
        kn_draw_copies(c, timeline, moment);
    else
        kn_draw_with_hook(c, w, w->demo->draw);
    reserve_discs_since(c, mark);
    c->bare = false;
}

/* Tells the canvas where a few bodies are, so that cards and labels do not hide them. */
static void note_bodies(KnCanvas *c, const KnWorld *w)
{
    for (int i = 0; i < w->count && w->count <= MAX_BODY_PIXELS; i++) {
        const double reach = 0.8 * w->body[i].radius * c->camera.scale.x;
        c->body_pixel[c->body_count++] = kn_to_pixel(&c->camera, w->body[i].pos);
        kn_canvas_reserve_moving(c, kn_box_around(c->body_pixel[i], kn_vec(reach, reach)));
    }
}

/* The parts beside the stage are opaque, which also trims whatever the demo drew past it. */
static void draw_sheet(KnCanvas *c, KnBox box)
{
    if (!kn_box_is_empty(box)) {
        kn_box(c, kn_box_inset(box, -1, -1), kn_theme(c).rule);
        kn_box(c, box, kn_theme(c).paper);
    }
}

/* If the toolbar comes to lie along the top of the space, the space shrinks to what is under it. */
static void place_toolbar(KnCanvas *c, Toolbar *toolbar, const Scene *scene, KnBox stage,
                          KnBox *space)
{
    kn_place_toolbar(c, toolbar, scene, stage, *space);
    if (toolbar->box.min.y < space->min.y + 60 * c->unit)
        space->min.y = fmax(space->min.y, toolbar->box.max.y + 6 * c->unit);
}

/* These come before the labels of bodies, which then keep off them. */
static void draw_banners(KnCanvas *c, const LiveState *live, KnBox space)
{
    const Theme theme = kn_theme(c);
    if (live->notice)
        kn_banner(c, &space, AT_TOP, (KnStyle){theme.ink, .size = 13}, live->notice);
    if (live->paused)
        kn_banner(c, &space, AT_TOP, (KnStyle){theme.ink, .size = 14}, "paused");
}

static void draw_crosshair(KnCanvas *c, KnVec at)
{
    for (int i = 0; i < 4; i++) {
        const KnVec arm = kn_polar(c->unit, i * KN_PI / 2);
        kn_line(c, kn_add_scaled(at, arm, 3), kn_add_scaled(at, arm, 12), 2, VERMILION);
    }
}

static void draw_controls(KnCanvas *c, const Scene *scene, LiveState *live)
{
    if (live->has_crosshair)
        draw_crosshair(c, live->crosshair);
    if (!live->toolbar.is_hidden)
        kn_draw_toolbar(c, &live->toolbar, (ToolbarState){scene, live->paused, live->menu.kind},
                        &live->targets);
    if (kn_shows(&scene->view, HELP))
        kn_draw_help(c, scene->demo, &live->targets);
    if (live->menu.kind != NO_MENU)
        kn_draw_menu(c, &live->menu, &live->targets);
    kn_draw_tooltip(c, &live->targets);
}

static void draw_beside_stage(KnCanvas *c, const Layout *layout, const Timeline *timeline,
                              LiveState *live)
{
    draw_sheet(c, layout->heading);
    if (!kn_box_is_empty(layout->heading))
        kn_draw_heading(c, &timeline->scene, layout->heading);
    draw_sheet(c, layout->scores);
    if (!kn_box_is_empty(layout->scores))
        kn_draw_comparison_scores(c, layout->scores, timeline);
    draw_sheet(c, layout->plots);
    kn_draw_plots(c, layout->plots, timeline, live ? &live->targets : NULL);

    /* A screenshot's scene ends at its own moment, so its time bar does too. */
    const KnBox time_bar = layout->time_bar;
    draw_sheet(c, time_bar);
    if (!kn_box_is_empty(time_bar))
        kn_draw_time_bar(c, time_bar, timeline, live ? timeline->end : timeline->run.world->step);
    draw_sheet(c, layout->panel.box);
    if (!kn_box_is_empty(layout->panel.box))
        kn_draw_panel(c, live ? &live->panel : &(const Panel){0}, layout->panel,
                      live ? &live->targets : NULL);
}

/* The cards that lie along the edges of the stage. Returns the space that they leave. */
static KnBox draw_cards(KnCanvas *c, const Timeline *timeline, const Layout *layout, KnBox space,
                        Targets *targets)
{
    const View *view = &timeline->scene.view;
    /* A stage that has plots under it is low and wide, and the readouts may fill its height. */
    if (kn_shows(view, HUD))
        kn_draw_hud(c, &timeline->run, &space, kn_stage_has_neighbour(layout) ? 0.85 : 0.6,
                    targets);
    if (timeline->scene.sweep.count > 0 && !view->bare)
        kn_draw_sweep_legend(c, timeline, &space, targets);
    if (*c->caption && !view->page_is_small)
        kn_banner(c, &space, AT_TOP, (KnStyle){kn_theme(c).ink, .size = 14}, c->caption);
    return space;
}

void kn_draw_picture(KnCanvas *c, const Timeline *timeline, const Moment *moment, LiveState *live)
{
    const View *view = &timeline->scene.view;
    const KnWorld *w = moment->world;
    const Layout layout = kn_layout(c->font, timeline, live && live->paused);
    kn_canvas_begin(c, view->width, view->height, layout.unit, w->demo->background);
    kn_choose_theme(c, view->theme);
    c->length_unit = kn_length_unit(w->demo);
    if (kn_is_in_page(view)) /* a phone has many pixels, and little time for each */
        c->light.most_pixels /= 4;
    Targets *targets = live ? &live->targets : NULL;
    kn_clear_targets(targets);
    const Camera pixels = c->camera;
    const Camera stage = kn_stage_camera(&layout, view, moment);
    Tags tags = {0};

    c->camera = stage;
    draw_world(c, timeline, moment);
    c->world_vertex_count = c->vertex_count;
    note_bodies(c, w);
    if (timeline->checked)
        kn_draw_checked(c, timeline->checked, w, &tags);

    c->camera = pixels;
    const KnBox inside = kn_box_inset(layout.stage, 8 * c->unit, 8 * c->unit);
    KnBox space = draw_cards(c, timeline, &layout, inside, targets);
    if (live && !live->toolbar.is_hidden)
        place_toolbar(c, &live->toolbar, &timeline->scene, layout.stage, &space);
    if (live && !kn_is_in_page(view))
        draw_banners(c, live, space);
    if (kn_shows(view, VECTORS))
        kn_draw_vectors(c, &stage, (KnBox){{inside.min.x, space.min.y}, space.max}, w,
                        timeline->run.trace, &tags);
    kn_draw_comparison_rings(c, &stage, timeline, moment, &tags);
    kn_tags_draw(c, &tags, layout.stage);
    draw_beside_stage(c, &layout, timeline, live);
    if (live)
        draw_controls(c, &timeline->scene, live);
    else if (kn_shows(view, HELP))
        kn_draw_help(c, w->demo, NULL);
}
