#include "ui/picture.h"

#include "sim/world.h"
#include "ui/checked.h"
#include "ui/hud.h"
#include "ui/plots.h"
#include "ui/rivals.h"
#include "ui/theme.h"
#include "ui/timeline.h"
#include "ui/trail.h"
#include "ui/vectors.h"

/* Heights, in points. */
enum { TIMELINE = 26, PLOTS = 132, SCORES = 40 };

static KnBox cut_top(KnBox *room, double height)
{
    const KnBox part = {room->min, {room->max.x, room->min.y + round(height)}};
    room->min.y = part.max.y;
    return part;
}

/* Never more than a share of what is left, so that the stage survives any text scale. */
static KnBox cut_bottom(KnBox *room, double height, double share)
{
    const double top = room->max.y - floor(fmin(height, share * kn_box_size(*room).y));
    const KnBox part = {{room->min.x, top}, room->max};
    room->max.y = top;
    return part;
}

Layout kn_layout(KnCanvas *c, const Lab *lab)
{
    const View *view = &lab->scene.view;
    kn_canvas_begin(c, view->width, view->height, view->text_scale, kn_demo.background);
    Layout layout = {.stage = c->camera.stage,
                     .panel = {.unit = c->unit, .set = lab->run.world->set}};
    KnBox *room = &layout.stage;
    if (kn_shows(view, PANEL)) {
        layout.panel.unit = fmin(c->unit, 0.45 * view->width / PANEL_WIDTH);
        room->max.x -= round(PANEL_WIDTH * layout.panel.unit);
        layout.panel.box = (KnBox){{room->max.x, 0}, {view->width, view->height}};
        layout.timeline = cut_bottom(room, TIMELINE * c->unit, 0.1);
    }
    if (kn_shows(view, ENERGY) || kn_shows(view, PHASE))
        layout.plots = cut_bottom(room, PLOTS * c->unit, 0.35);
    if (kn_shows(view, EXACT) || kn_shows(view, INTEGRATORS))
        layout.scores = cut_bottom(room, SCORES * c->unit, 0.2);
    if (kn_shows(view, HUD)) {
        const KnBox most = {room->min, {room->max.x, 0.3 * room->max.y}};
        layout.heading = cut_top(room, kn_lesson_heading(c, &lab->scene, most, false));
    }
    return layout;
}

KnBox kn_timeline_box(const KnCanvas *c, const Layout *layout, bool paused)
{
    if (!paused || !kn_box_is_empty(layout->timeline))
        return layout->timeline;
    KnBox room = kn_box_inset(layout->stage, 8 * c->unit, 2 * c->unit);
    return cut_bottom(&room, TIMELINE * c->unit, 0.2);
}

Camera kn_stage_camera(const Lab *lab, const KnWorld *w, KnBox stage)
{
    return kn_camera_fit(kn_read_inner(w)->view, kn_demo.y_down, stage, lab->scene.view.zoom);
}

static void draw_world(KnCanvas *c, Lab *lab, const KnWorld *w, double fraction)
{
    const View *view = &lab->scene.view;
    c->bare = view->bare;
    if (kn_demo.scenery && !view->bare)
        kn_demo.scenery(w, c);
    if (kn_shows(view, TRAIL) && !kn_shows(view, INTEGRATORS)) /* one of the racers is this run */
        kn_draw_trails(c, lab->run.trace, w, (Pen){kn_fade(kn_theme().accent, 0.75), .width = 1.8});
    kn_draw_rival_trails(c, lab, fraction);
    kn_demo.draw(w, c);
    for (int i = 0; i < w->count && w->count <= MAX_SUBJECTS; i++) {
        const double reach = 0.8 * w->body[i].radius * c->camera.scale.x;
        c->subject[c->subject_count++] = kn_to_pixel(&c->camera, w->body[i].pos);
        kn_canvas_take(c, kn_box_around(c->subject[i], kn_vec(reach, reach)));
    }
    c->bare = false;
}

/* The parts beside the stage are opaque, which also trims whatever the demo drew past it. */
static void draw_sheet(KnCanvas *c, KnBox box)
{
    if (!kn_box_is_empty(box)) {
        kn_box(c, kn_box_inset(box, -1, -1), kn_theme().rule);
        kn_box(c, box, kn_theme().paper);
    }
}

static void draw_passing(KnCanvas *c, const Passing *passing, KnBox room)
{
    const Theme theme = kn_theme();
    if (passing->paused)
        kn_banner(c, &room, true, (KnStyle){theme.ink, .size = 14}, "paused");
    if (passing->notice)
        kn_banner(c, &room, true, (KnStyle){theme.ink, .size = 13}, passing->notice);
    for (int i = 0; i < 4 && passing->has_crosshair; i++) {
        const KnVec arm = kn_polar(c->unit, i * KN_PI / 2);
        kn_line(c, kn_add_scaled(passing->crosshair, arm, 3),
                kn_add_scaled(passing->crosshair, arm, 12), 2, VERMILION);
    }
}

static void draw_plots(KnCanvas *c, KnBox box, const Lab *lab)
{
    const View *view = &lab->scene.view;
    KnBox left = box;
    KnBox right = box;
    if (kn_shows(view, ENERGY) && kn_shows(view, PHASE))
        left.max.x = right.min.x = round(box.min.x + 0.53 * kn_box_size(box).x);
    draw_sheet(c, box);
    if (kn_shows(view, ENERGY))
        kn_draw_energy(c, left, lab->run.trace);
    if (kn_shows(view, PHASE))
        kn_draw_phase(c, right, lab->run.trace);
}

static void draw_beside_stage(KnCanvas *c, const Layout *layout, const Lab *lab,
                              const Passing *passing)
{
    draw_sheet(c, layout->heading);
    if (!kn_box_is_empty(layout->heading))
        kn_lesson_heading(c, &lab->scene, layout->heading, true);
    draw_sheet(c, layout->scores);
    if (!kn_box_is_empty(layout->scores))
        kn_draw_rival_scores(c, layout->scores, lab);
    draw_plots(c, layout->plots, lab);

    /* A screenshot's scene ends at its own moment, so its timeline does too. */
    const KnBox timeline = kn_timeline_box(c, layout, passing && passing->paused);
    draw_sheet(c, timeline);
    if (!kn_box_is_empty(timeline))
        kn_draw_timeline(c, timeline, lab, passing ? lab->end : lab->run.world->step);
    draw_sheet(c, layout->panel.box);
    if (!kn_box_is_empty(layout->panel.box))
        kn_draw_panel(c, passing ? &passing->panel : &(const Panel){0}, layout->panel);
}

void kn_draw_picture(KnCanvas *c, Lab *lab, const Passing *passing)
{
    const View *view = &lab->scene.view;
    const Layout layout = kn_layout(c, lab);
    const double fraction = passing ? passing->fraction : 0;
    const KnWorld *w = kn_run_between(&lab->run, fraction);
    const Camera pixels = c->camera;
    const Camera stage = c->camera = kn_stage_camera(lab, w, layout.stage);
    Tags tags = {0};
    draw_world(c, lab, w, fraction);
    if (lab->checked)
        kn_draw_checked(c, lab->checked, w, &tags);
    c->camera = pixels;

    KnBox room = kn_box_inset(layout.stage, 8 * c->unit, 8 * c->unit);
    if (kn_shows(view, HUD))
        kn_draw_hud(c, &lab->run, &room);
    if (*c->caption)
        kn_banner(c, &room, true, (KnStyle){kn_theme().ink, .size = 14}, c->caption);
    if (kn_shows(view, VECTORS))
        kn_draw_vectors(c, &stage, w, lab->run.trace, &tags);
    kn_draw_rival_rings(c, &stage, lab, w, fraction, &tags);
    kn_tags_draw(c, &tags, layout.stage);
    draw_beside_stage(c, &layout, lab, passing);
    if (passing)
        draw_passing(c, passing, room);
    if (kn_shows(view, HELP))
        kn_draw_help(c);
}
