#include "ui/comparisons.h"

#include "base/names.h"
#include "draw/lettering.h"
#include "physics/bodies.h"
#include "physics/energy.h"
#include "sim/world.h"
#include "ui/theme.h"
#include "ui/trail.h"

static Pen pen_of(const KnCanvas *c, int comparison)
{
    const Pen pens[COMPARISON_COUNT] = {
        [EULER] = {VERMILION, .width = 1.8, .dash = 10, .gap = 4},
        [SEMI_IMPLICIT] = {ORANGE, .width = 1.8, .dash = 5, .gap = 4},
        [VERLET] = {BLUISH_GREEN, .width = 1.8},
        [RK4] = {PURPLE, .width = 2.2, .dash = 2.2, .gap = 3.5},
        [TRUE_MOTION] = {kn_theme(c).ink, .width = 1.2, .dash = 7, .gap = 7}};
    return pens[comparison];
}

static Name name_of(const Timeline *timeline, int comparison)
{
    const KnWorld *truth = timeline->comparison[TRUE_MOTION].world;
    if (comparison != TRUE_MOTION)
        return kn_list_item(INTEGRATOR_NAMES, comparison);
    Name name = {"closed form"};
    if (!truth || kn_read_private(truth)->approximated)
        snprintf(name.text, sizeof name.text, "RK4 at dt/%d", FINER_STEPS);
    return name;
}

static bool is_shown(const View *view, int comparison)
{
    return kn_shows(view, comparison == TRUE_MOTION ? EXACT : INTEGRATORS);
}

void kn_draw_comparison_trails(KnCanvas *c, const Timeline *timeline, const Moment *moment)
{
    /* The solid line goes first, so that the broken ones show over it. */
    static const int order[COMPARISON_COUNT] = {VERLET, EULER, SEMI_IMPLICIT, RK4, TRUE_MOTION};
    for (int i = 0; i < COMPARISON_COUNT; i++) {
        const int comparison = order[i];
        const KnWorld *w = moment->comparison[comparison];
        if (w && is_shown(&timeline->scene.view, comparison))
            kn_draw_trails(c, timeline->comparison[comparison].trace, w, pen_of(c, comparison));
    }
}

/* A comparison gets its ring and label only once it has strayed from the real run. Until then they
 * would just hide the body. The true motion always has its ring. */
void kn_draw_comparison_rings(KnCanvas *c, const Camera *stage, const Timeline *timeline,
                              const Moment *moment, Tags *tags)
{
    for (int comparison = 0; comparison < COMPARISON_COUNT; comparison++) {
        const KnWorld *w = moment->comparison[comparison];
        if (!w || !is_shown(&timeline->scene.view, comparison))
            continue;
        for (int i = 0; i < kn_traced_bodies(w); i++) {
            const KnVec at = kn_to_pixel(stage, w->body[i].pos);
            const KnVec astray = kn_sub(at, kn_to_pixel(stage, moment->world->body[i].pos));
            const bool strayed = kn_length(astray) > 4 * c->unit;
            const double radius =
                fmax(w->body[i].radius * stage->scale.x, 3 * c->unit) + 2.5 * c->unit;
            if (strayed || comparison == TRUE_MOTION)
                kn_ring(c, at, radius, 1.5, pen_of(c, comparison).color);
            if (strayed && kn_box_contains(stage->stage, at))
                kn_tags_add(tags, kn_add_scaled(at, kn_unit(astray), radius), kn_unit(astray),
                            pen_of(c, comparison).color,
                            comparison == TRUE_MOTION ? "true"
                                                      : name_of(timeline, comparison).text);
        }
    }
}

/* Against the true motion's energy, which is also right where drag or input changes it. */
static Name energy_error(const KnWorld *w, const KnWorld *truth)
{
    const double kinetic = kn_kinetic_energy(truth);
    const double wanted = kinetic + kn_potential_energy(truth);
    const double excess = kn_kinetic_energy(w) + kn_potential_energy(w) - wanted;
    const bool relative = fabs(wanted) > 1e-6 * kinetic && fabs(wanted) > 1e-12;
    const double shown = relative ? 100 * excess / fabs(wanted) : excess;
    Name text = {"no energy error"};
    if (fabs(shown) > 1e-8) /* below that it is rounding, which differs from build to build */
        snprintf(text.text, sizeof text.text,
                 fabs(shown) >= 10 && fabs(shown) < 1e6 ? "energy %+.0f%s" : "energy %+.2g%s",
                 shown, relative ? "%" : "");
    return text;
}

static Name score_of(const Timeline *timeline, int comparison)
{
    const Run *run = &timeline->comparison[comparison];
    Name text = {"catching up…"};
    if (!kn_comparison_is_level(timeline, comparison)) {
        if (run->world && kn_run_has_failed(run))
            snprintf(text.text, sizeof text.text, "blew up at %.3g s", run->world->t);
    } else if (comparison == TRUE_MOTION) {
        const double distance = kn_distance_between(run->world, timeline->run.world);
        snprintf(text.text, sizeof text.text, "distance %.3g", distance < 1e-9 ? 0 : distance);
    } else if (kn_comparison_is_level(timeline, TRUE_MOTION)) {
        text = energy_error(run->world, timeline->comparison[TRUE_MOTION].world);
    } else if (timeline->comparison[TRUE_MOTION].world &&
               kn_run_has_failed(&timeline->comparison[TRUE_MOTION])) {
        text = (Name){"no true energy"};
    }
    return text;
}

/* In points: the room for one comparison's name and score. */
enum { SCORE_WIDTH = 132, SCORE_HEIGHT = 40 };

static int shown_count(const View *view)
{
    int count = 0;
    for (int comparison = 0; comparison < COMPARISON_COUNT; comparison++)
        count += is_shown(view, comparison);
    return count;
}

/* A second row is better than text that has shrunk by more than a quarter. */
static int row_count(const View *view, double width)
{
    return shown_count(view) > 1 && width / shown_count(view) < 0.75 * SCORE_WIDTH ? 2 : 1;
}

double kn_scores_height(const View *view, double width)
{
    return shown_count(view) > 0 ? SCORE_HEIGHT * row_count(view, width) : 0;
}

static double widest_score(const KnCanvas *c, const Timeline *timeline)
{
    double widest = 0;
    for (int comparison = 0; comparison < COMPARISON_COUNT; comparison++) {
        if (!is_shown(&timeline->scene.view, comparison))
            continue;
        const double name = kn_text_width(c, 11.5, name_of(timeline, comparison).text);
        const double score = kn_text_width(c, 11, score_of(timeline, comparison).text);
        widest = fmax(widest, 12 * c->unit + fmax(26 * c->unit + name, score));
    }
    return widest;
}

void kn_draw_comparison_scores(KnCanvas *c, KnBox box, const Timeline *timeline)
{
    const Theme theme = kn_theme(c);
    const View *view = &timeline->scene.view;
    const int rows = row_count(view, kn_box_size(box).x / c->unit);
    const int columns = (int)fmax(1, ceil((double)shown_count(view) / rows));
    const KnVec cell = {kn_box_size(box).x / columns, kn_box_size(box).y / rows};
    const double usual_unit = c->unit;
    c->unit = fmin(c->unit, cell.y / 38);
    while (widest_score(c, timeline) > cell.x && c->unit > 0.3)
        c->unit *= 0.95;
    const double u = c->unit;
    int place = 0;
    for (int comparison = 0; comparison < COMPARISON_COUNT; comparison++) {
        if (!is_shown(&timeline->scene.view, comparison))
            continue;
        const int row = place / columns;
        const KnVec at = {box.min.x + (place % columns) * cell.x + 8 * u,
                          box.min.y + (row + 0.5) * cell.y - 8 * u};
        kn_stroke(c, (const KnVec[]){at, {at.x + 22 * u, at.y}}, 2, pen_of(c, comparison));
        kn_text(c, at, (KnStyle){theme.ink, 11.5, KN_LEFT, {26, 0}}, "%s%s",
                comparison == TRUE_MOTION && cell.x > 230 * u ? "true motion: " : "",
                name_of(timeline, comparison).text);
        kn_text(c, at, (KnStyle){theme.faint, 11, KN_LEFT, {0, 16}}, "%s",
                score_of(timeline, comparison).text);
        place++;
    }
    c->unit = usual_unit;
}
