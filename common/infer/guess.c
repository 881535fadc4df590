#include "infer/guess.h"

#include <stdlib.h>

#include "base/number.h"
#include "infer/regression.h"

enum { USUAL_ROWS = 300, MOST_ROWS = 6000 }; /* of one span of an excerpt */

/* The least number of rows over which the path bends by far more than the noise. */
static int reach_for(const Track *track, Span flight, double times_noise)
{
    int reach = 1;
    for (; 2 * reach < kn_span_rows(flight) / 8; reach *= 2) {
        double bend[9];
        for (int i = 0; i < 9; i++) {
            const int usable = (int)fmin(kn_span_rows(flight), USUAL_ROWS + 8 * reach) - 2 * reach;
            const int row = flight.first + reach + i * (usable - 1) / 8;
            const double ticks = track->row[row + reach].time - track->row[row].time;
            bend[i] = kn_length(kn_mean_acceleration(track, row, reach)) * ticks * ticks /
                      kn_noise_at(track, row);
        }
        if (kn_median(bend, 9) > times_noise)
            break;
    }
    return reach;
}

static void measure_sizes(Survey *survey, Span span)
{
    Excerpt *e = &survey->excerpt;
    const double ticks = e->track->row[span.last].time - e->track->row[span.first].time;
    e->length = kn_extent(e->track, span) + kn_noise_at(e->track, span.first);
    e->speed = e->length / ticks;
    e->gain = survey->noise;
    for (int i = 0; i < survey->count; i++) {
        e->speed = fmax(e->speed, kn_length(survey->reading[i].state.vel));
        e->gain += kn_length(survey->reading[i].acceleration) / survey->count;
    }
}

void kn_survey_flight(const Track *track, Span flight, Survey *survey)
{
    /* Tiny steps, or few digits, need more rows to show as much. */
    const int rows = (int)kn_clamp(25.0 * reach_for(track, flight, 100), USUAL_ROWS, MOST_ROWS);
    *survey = (Survey){.excerpt = {track, 1, {flight}, .memory = rows}};
    if (kn_span_rows(flight) > 3 * rows) /* its start, its middle and its end */
        for (survey->excerpt.count = 0; survey->excerpt.count < 3; survey->excerpt.count++) {
            const int first =
                flight.first + survey->excerpt.count * (kn_span_rows(flight) - rows) / 2;
            survey->excerpt.span[survey->excerpt.count] = (Span){first, first + rows - 1};
        }

    const Span span = {flight.first, (int)fmin(flight.last, flight.first + 10 * rows)};

    const int reach = reach_for(track, span, 300);
    const int usable = kn_span_rows(span) - 2 * reach;
    survey->count = usable < SURVEY_READINGS ? usable : SURVEY_READINGS;
    for (int i = 0; i < survey->count; i++) {
        const int row = span.first + reach + i * usable / survey->count;
        const State state = {track->row[row].pos,
                             kn_mean_velocity(track, row - reach, row + reach)};
        const double ticks = track->row[row + reach].time - track->row[row].time;
        survey->reading[i] =
            (Reading){state, kn_mean_acceleration(track, row, reach), track->row[row].time};
        const double rounding = track->roundoff * (track->size + kn_length(state.pos));
        survey->noise += (2 * kn_noise_at(track, row) / ticks + rounding) / ticks / survey->count;
    }
    measure_sizes(survey, span);
    survey->flight = flight;
}

/* Apart from gravity g, the acceleration a points along the line to the centre c:
 *
 *     (a - g) x (p - c) = 0,   so   a x p = a x c + g x p - g x c
 *
 * That is linear in c, g and the number g x c. Drag adds three terms in the velocity. */
static void guess_centre(Model *model, const Survey *survey)
{
    const bool has_gravity = model->constants & ONLY(AY);
    const bool has_drag = model->constants & ONLY(DRAG);
    const KnVec origin = survey->reading[0].state.pos;
    Regression regression = {.terms = has_drag ? 8 : 5};
    for (int i = 0; i < survey->count; i++) {
        const KnVec a = survey->reading[i].acceleration;
        const KnVec v = survey->reading[i].state.vel;
        const KnVec p = kn_sub(survey->reading[i].state.pos, origin);
        const double g = has_gravity ? 1 : 0;
        const double term[] = {-a.y, a.x, g * p.y, -g * p.x, g, v.x, v.y, kn_cross(v, p)};
        kn_add_equation(&regression, term, kn_cross(a, p));
    }
    double factor[MAX_TERMS];
    kn_solve_regression(&regression, 1e-9, factor);
    model->number[CENTRE_X] = origin.x + factor[0];
    model->number[CENTRE_Y] = origin.y + factor[1];
    model->number[AX] = factor[2];
    model->number[AY] = factor[3];
}

/* A band's pull is linear in the distance r. A power law's is too, on logarithmic scales. */
static void guess_pull(Model *model, const Survey *survey)
{
    const KnVec gravity = kn_vec(model->number[AX], model->number[AY]);
    model->radius = kn_length(kn_sub(survey->reading[0].state.pos, kn_model_centre(model)));
    Regression regression = {.terms = 2};
    double total = 0;
    for (int i = 0; i < survey->count; i++) {
        const KnVec out = kn_sub(survey->reading[i].state.pos, kn_model_centre(model));
        const double pull = -kn_dot(kn_sub(survey->reading[i].acceleration, gravity), kn_unit(out));
        const double r = kn_length(out) / model->radius;
        total += pull;
        if (model->law == CENTRAL && pull != 0)
            kn_add_equation(&regression, (const double[]){1, log(r)}, log(fabs(pull)));
        else if (model->law == SPRING && fabs(pull) > 0.1 * survey->excerpt.gain)
            kn_add_equation(&regression, (const double[]){1, r - 1}, pull);
    }
    double factor[MAX_TERMS];
    kn_solve_regression(&regression, 1e-9, factor);
    if (model->law == CENTRAL) {
        model->number[PULL] = copysign(exp(factor[0]), total);
        model->number[POWER] = kn_clamp(-factor[1], -5, 8);
    } else {
        model->number[STIFFNESS] = factor[1] / model->radius;
        model->number[LENGTH] = model->radius * (1 - factor[0] / factor[1]);
    }
}

/* a = -k p + k c, which is linear in k and in k c. */
static void guess_plain_spring(Model *model, const Survey *survey)
{
    const KnVec origin = survey->reading[0].state.pos;
    Regression regression = {.terms = 3};
    for (int i = 0; i < survey->count; i++) {
        const KnVec p = kn_sub(survey->reading[i].state.pos, origin);
        const KnVec a = survey->reading[i].acceleration;
        kn_add_equation(&regression, (const double[]){-p.x, 1, 0}, a.x);
        kn_add_equation(&regression, (const double[]){-p.y, 0, 1}, a.y);
    }
    double factor[MAX_TERMS];
    kn_solve_regression(&regression, 0, factor);
    model->number[STIFFNESS] = factor[0];
    model->number[CENTRE_X] = origin.x + factor[1] / factor[0];
    model->number[CENTRE_Y] = origin.y + factor[2] / factor[0];
}

/* sin(s - c) = sin s cos c - cos s sin c, which is linear in cos c and sin c. */
static void guess_swing(Model *model, const Survey *survey)
{
    Regression regression = {.terms = 2};
    for (int i = 0; i < survey->count; i++) {
        const KnVec at = kn_polar(model->radius, survey->reading[i].state.pos.x / model->radius);
        kn_add_equation(&regression, (const double[]){-at.y, at.x},
                        survey->reading[i].acceleration.x);
    }
    double factor[MAX_TERMS];
    kn_solve_regression(&regression, 0, factor);
    model->number[SWING] = hypot(factor[0], factor[1]);
    model->number[CENTRE_X] = model->radius * atan2(factor[1], factor[0]);
}

static void list_misses_of_readings(const Model *model, const void *data, double *miss)
{
    const Survey *survey = data;
    /* A reading is a mean over some rows, and so is a little off even for the right law. */
    const double expected = survey->noise + 0.1 * survey->excerpt.gain;
    for (int i = 0; i < survey->count; i++) {
        const Reading *r = &survey->reading[i];
        const KnVec off = kn_sub(r->acceleration, kn_model_acceleration(model, r->state, r->time));
        *miss++ = off.x / expected;
        *miss++ = off.y / expected;
    }
}

bool kn_guess_constants(Model *model, const Survey *survey)
{
    if (model->law == CENTRAL || (model->constants & ONLY(LENGTH))) {
        guess_centre(model, survey);
        guess_pull(model, survey);
    } else if (model->law == SPRING) {
        guess_plain_spring(model, survey);
    } else if (model->law == PENDULUM) {
        guess_swing(model, survey);
    }
    const Problem problem = {list_misses_of_readings, survey, 2 * survey->count, &survey->excerpt};
    return kn_minimise(model, model->constants, &problem).typical < 3;
}
