#include "infer/statement.h"

#include <string.h>

#include "infer/precision.h"
#include "infer/wall_statement.h"

typedef struct Stating {
    Statement statement;
    const Account *account;
    const Track *track;
} Stating;

/* `power` is how often time divides its unit: 1 for a speed, and 2 for an acceleration. */
static void add(Stating *s, const char *name, double value, double doubt, int power)
{
    /* A program's own rounding shifts its constants by about this much. */
    doubt += 2e-5 * fabs(value);
    const double scale = pow(s->track->tick, -power);
    const double doubt_in_t = (doubt + power * s->track->tick_doubt * fabs(value)) * scale;
    s->statement.constant[s->statement.count++] =
        (NamedValue){name, kn_roundest(value * scale, doubt_in_t), kn_roundest(value, doubt)};
}

/* `size` is what its doubt is measured against. */
static void add_constant(Stating *s, const char *name, Constant which, double size, int power)
{
    const Model *model = &s->account->model;
    const double doubt = model->doubt[which];
    const bool is_known = doubt + s->account->spread[which] <= WIDEST_DOUBT * fabs(size);
    add(s, name, is_known ? model->number[which] : NAN, doubt / 2 + 1e-5 * fabs(size), power);
}

static void add_vector(Stating *s, const char *x, const char *y, Constant which, double size,
                       int power)
{
    const double *c = s->account->model.number;
    size = fmax(size, hypot(c[which], c[which + 1]));
    add_constant(s, x, which, size, power);
    add_constant(s, y, which + 1, size, power);
}

static void add_resistances(Stating *s)
{
    static const struct {
        const char *name;
        Constant which;
        int power;
    } kinds[] = {{"drag", DRAG, 1},       {"drag_x", DRAG_X, 1},     {"drag_y", DRAG_Y, 1},
                 {"square_drag", AIR, 0}, {"friction", FRICTION, 2}, {"damper", DAMPER, 1}};
    const Model *model = &s->account->model;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const double size = fmax(fabs(model->number[kinds[i].which]),
                                 fmax(model->number[DRAG_X], model->number[DRAG_Y]));
        if (model->constants & ONLY(kinds[i].which))
            add_constant(s, kinds[i].name, kinds[i].which, size, kinds[i].power);
    }
}

/* The mean velocity over the first flight, or at its start if something slows it. */
static void add_velocity(Stating *s, const Movement *motion)
{
    const Track *track = &motion->track;
    FlightCursor first = {0};
    if (s->account->model.constants || !kn_next_flight(&s->account->playback, track->count, &first))
        return;
    const Span span = {first.flight.first,
                       first.flight.last - (kn_span_rows(first.flight) > 4 ? 2 : 0)};
    if (span.last <= span.first)
        return;
    const KnVec v = kn_mean_velocity(track, span.first, span.last);
    const double doubt = 2 * kn_noise_at(track, span.last) /
                             (track->row[span.last].time - track->row[span.first].time) +
                         track->roundoff * track->size;
    if (motion->is_on_circle) {
        const FittedCircle *circle = &motion->circle;
        add(s, "turn_rate", v.x / circle->radius,
            (doubt + fabs(v.x) * circle->doubt / circle->radius) / circle->radius, 1);
    } else {
        add(s, "vx", v.x, doubt, 1);
        add(s, "vy", v.y, doubt, 1);
    }
}

static void add_circle(Stating *s, const FittedCircle *circle, const char *radius_name)
{
    const double doubt = circle->doubt + 1e-6 * circle->radius;
    add(s, radius_name, circle->radius, doubt, 0);
    add(s, "cx", circle->centre.x, doubt, 0);
    add(s, "cy", circle->centre.y, doubt, 0);
}

/* The pull is strength / r^power. */
static void add_central_force(Stating *s)
{
    const Model *model = &s->account->model;
    add_constant(s, "power", POWER, 2, 0);
    const double power = kn_stated(&s->statement, "power");
    const double strength = model->number[PULL] * pow(model->radius, power);
    const double share =
        model->doubt[PULL] / fabs(model->number[PULL]) + fabs(power - model->number[POWER]);
    const bool is_known =
        share + model->doubt[POWER] * fabs(log(model->radius)) < 0.06 || power == round(power);
    add(s, "strength", is_known ? strength : NAN, fabs(strength) * share / 2, 2);
    add_vector(s, "cx", "cy", CENTRE_X, model->radius, 0);
}

static void add_constants(Stating *s, const Movement *motion)
{
    const Model *model = &s->account->model;
    const double *c = model->number;
    const double extent = kn_extent(&motion->track, (Span){0, motion->track.count - 1});
    if (model->law == CONSTANT_FORCE)
        add_vector(s, "ax", "ay", AX, 0, 2);
    if (model->law == GROWING_FORCE)
        add_vector(s, "jerk_x", "jerk_y", JERK_X, 0, 3);
    if (model->law == SPRING) {
        add_constant(s, "stiffness", STIFFNESS, c[STIFFNESS], 2);
        add_constant(s, "length", LENGTH, c[LENGTH], 0);
        add_vector(s, "cx", "cy", CENTRE_X,
                   c[LENGTH] > 0 ? c[LENGTH] : fmin(extent, motion->track.size), 0);
        if (model->constants & ONLY(AY))
            add_vector(s, "ax", "ay", AX, 0.01 * c[STIFFNESS] * extent, 2);
    }
    if (model->law == CENTRAL)
        add_central_force(s);
    if (model->law == PENDULUM)
        add_constant(s, "g_over_length", SWING, c[SWING], 2);
    if (motion->is_on_circle)
        add_circle(s, &motion->circle, model->law == PENDULUM ? "length" : "radius");
    add_resistances(s);
    add_velocity(s, motion);
}

static Order order_of(const Account *account)
{
    const Law law = account->model.law;
    const Set methods = account->methods;
    const bool only_positions = isnan(account->lead) && kn_force_depends_on_place(law);
    if (law == STRAIGHT || law == STEADY_TURN || (methods & ONLY(ROUGHLY)))
        return UNTOLD_ORDER;
    if (methods == ONLY(BY_EULER))
        return OLD_VELOCITY;

    /* Verlet's method gives the very positions that semi-implicit Euler does. And many small steps
     * for each row, of any method, look like one step of a higher order. */
    if (only_positions)
        return UNTOLD_ORDER;
    const Set symplectic_euler = ONLY(BY_SEMI_IMPLICIT) | ONLY(BY_MOVING_FIRST);
    if (!(methods & ~symplectic_euler))
        return NEW_VELOCITY;
    return methods & (symplectic_euler | ONLY(BY_EULER)) ? UNTOLD_ORDER : SECOND_ORDER;
}

Statement kn_state_facts(const BodyStory *story)
{
    const Movement *motion = &story->motion;
    Stating s = {{.law = motion->account.model.law}, &motion->account, &motion->track};
    if (s.statement.law == UNKNOWN_LAW)
        return s.statement;
    s.statement.order = order_of(s.account);
    add_constants(&s, motion);
    kn_state_walls(&s.statement, story);
    return s.statement;
}

double kn_stated(const Statement *statement, const char *name)
{
    for (int i = 0; i < statement->count; i++)
        if (strcmp(statement->constant[i].name, name) == 0)
            return statement->constant[i].value;
    return NAN;
}
