#include "ui/picture.h"

#include "sim/world.h"
#include "ui/hud.h"
#include "ui/theme.h"
#include "ui/trail.h"

static KnBox cut_top(KnBox *room, double height)
{
    const KnBox part = {room->min, {room->max.x, room->min.y + round(height)}};
    room->min.y = part.max.y;
    return part;
}

Layout kn_layout(KnCanvas *c, const Lab *lab)
{
    const View *view = &lab->scene.view;
    kn_canvas_begin(c, view->width, view->height, view->text_scale, kn_demo.background);
    Layout layout = {.stage = c->camera.stage};
    if (kn_shows(view, HUD)) {
        const double height = kn_lesson_heading(c, &lab->scene, layout.stage, false);
        layout.heading = cut_top(&layout.stage, fmin(height, 0.4 * view->height));
    }
    return layout;
}

Camera kn_stage_camera(const Lab *lab, const KnWorld *w, KnBox stage)
{
    return kn_camera_fit(kn_read_inner(w)->view, kn_demo.y_down, stage, lab->scene.view.zoom);
}

static void draw_world(KnCanvas *c, Lab *lab, const KnWorld *w)
{
    const View *view = &lab->scene.view;
    c->bare = view->bare;
    if (kn_demo.scenery && !view->bare)
        kn_demo.scenery(w, c);
    if (kn_shows(view, TRAIL))
        kn_draw_trails(c, lab->run.trace, w, (Pen){kn_fade(kn_theme().accent, 0.75), .width = 1.8});
    kn_demo.draw(w, c);
    for (int i = 0; i < w->count && w->count <= MAX_SUBJECTS; i++)
        c->subject[c->subject_count++] = kn_to_pixel(&c->camera, w->body[i].pos);
    c->bare = false;
}

/* The parts beside the stage are opaque, which also trims whatever the demo drew past it. */
static void draw_sheet(KnCanvas *c, KnBox box)
{
    if (box.max.x > box.min.x && box.max.y > box.min.y) {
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

void kn_draw_picture(KnCanvas *c, Lab *lab, const Passing *passing)
{
    const View *view = &lab->scene.view;
    const Layout layout = kn_layout(c, lab);
    const KnWorld *w = kn_run_between(&lab->run, passing ? passing->fraction : 0);
    const Camera pixels = c->camera;
    c->camera = kn_stage_camera(lab, w, layout.stage);
    draw_world(c, lab, w);
    c->camera = pixels;

    KnBox room = kn_box_inset(layout.stage, 8 * c->unit, 8 * c->unit);
    if (kn_shows(view, HUD)) {
        kn_draw_hud(c, lab->run.world, &room);
        draw_sheet(c, layout.heading);
        kn_lesson_heading(c, &lab->scene, layout.heading, true);
    }
    if (*c->caption)
        kn_banner(c, &room, true, (KnStyle){kn_theme().ink, .size = 14}, c->caption);
    if (passing)
        draw_passing(c, passing, room);
    if (kn_shows(view, HELP))
        kn_draw_help(c);
}
