#include "infer/faults.h"

#include <stdlib.h>

#include "base/sort.h"
#include "infer/energy_faults.h"
#include "infer/wall_faults.h"
#include "infer/zigzag.h"

static void add_symptom(Explanation *e, FaultKind fault, int body, int row, double amount)
{
    const int64_t step = e->body[body].motion.track.row[row].step;
    KN_APPEND(e->symptoms, ((Symptom){fault, body, step, -1, amount}));
}

/* Faults that are in the law itself. */
static void find_law_faults(Explanation *e, int body)
{
    const Movement *motion = &e->body[body].motion;
    const Model *model = &motion->account.model;
    const double *c = model->number;
    FlightCursor first = {0};
    if (!kn_next_flight(&motion->account.playback, motion->track.count, &first))
        return;
    const Observation *start = &motion->track.row[first.flight.first];
    if (model->law == GROWING_FORCE) {
        /* A sum that is never cleared starts from nothing. */
        const KnVec jerk = kn_vec(c[JERK_X], c[JERK_Y]);
        const KnVec a = kn_add_scaled(kn_vec(c[AX], c[AY]), jerk, start->time);
        const double ticks = motion->track.row[first.flight.last].time - start->time;
        if (kn_length(a) < kn_length(jerk) * (3 + 0.1 * ticks))
            add_symptom(e, FORCE_ACCUMULATES, body, first.flight.first + 1, 0);
    }
    const double doubt = 3 * model->doubt[POWER] + motion->account.spread[POWER];
    if (model->law == CENTRAL && c[PULL] < 0)
        add_symptom(e, REPELS, body, first.flight.first, 0);
    else if (model->law == CENTRAL && fabs(c[POWER] - 2) > doubt + 0.05)
        add_symptom(e, NOT_INVERSE_SQUARE, body, first.flight.first, c[POWER]);

    /* A program that keeps a velocity is likelier to have a force too. */
    if (model->law == STEADY_TURN && (isnan(start->vel.x) || model->wall_count > 0))
        add_symptom(e, NO_DYNAMICS, body, first.flight.first, 0);
}

/* A bounce may be faked: up and down at one speed, with each top set lower than the last. */
static void find_faked_hops(Explanation *e, int body)
{
    const Movement *motion = &e->body[body].motion;
    const Model *model = &motion->account.model;
    const Playback *playback = &motion->account.playback;
    if (model->law != STRAIGHT || model->constants || model->wall_count == 0)
        return;
    const Wall floor = model->wall[0];
    double height = INFINITY;
    int tops = 0;
    int first_top = 0;
    for (int i = 1; i < playback->incidents.count && tops < 3; i++) {
        const Incident *top = &playback->incidents.item[i];
        const Incident *before = top - 1;
        if (top->kind != JOLT || before->kind != BOUNCE || before->wall != 0)
            continue;
        const Observation *seen = &motion->track.row[top->row - 1];
        const double own =
            fabs(kn_along(seen->pos, floor.axis) - model->number[kn_wall_number(0, AT)]);
        const bool is_alone = seen[0].partner == NOBODY && seen[1].partner == NOBODY;
        tops = floor.axis == 1 && is_alone && own < 0.97 * height ? tops + 1 : 0;
        first_top = tops == 1 ? top->row : first_top;
        height = own;
    }
    if (tops == 3)
        add_symptom(e, FAKES_HOPS, body, first_top, 0);
}

static bool has_symptom(const Explanation *e, int body)
{
    for (int i = 0; i < e->symptoms.count; i++) {
        const Symptom *s = &e->symptoms.item[i];
        if (s->fault <= LOCKS && (s->body == body || (s->fault == LOCKS && s->other == body)))
            return true;
    }
    return false;
}

/* Sticking that no model has played: in another body, or where the law is not known. */
static void find_zigzag(Explanation *e, int body)
{
    const BodyStory *story = &e->body[body];
    const Playback *playback = &story->motion.account.playback;
    Zigzag zigzag = kn_find_zigzag(&story->track, FROM_THE_START);
    if (zigzag.row < 0)
        zigzag = kn_find_zigzag(&story->track, AT_FULL_SPEED);
    const int row = zigzag.row;
    if (row < 0 || has_symptom(e, body))
        return;
    const int64_t step = story->track.row[row].step;
    for (int i = 0; i < e->count; i++) {
        const int other_row = i == body ? -1 : kn_find_zigzag(&e->body[i].track, AT_FULL_SPEED).row;
        if (other_row >= 0 && e->body[i].track.row[other_row].step == step) {
            KN_APPEND(e->symptoms, ((Symptom){LOCKS, body, step, i, 0}));
            return;
        }
    }
    const double inward = kn_along(kn_mean_velocity(&story->track, row - 1, row), zigzag.axis);
    const Wall wall = {.axis = zigzag.axis, .side = inward > 0 ? 1 : -1};
    const int same = kn_row_of_step(&story->motion.track, story->track.row[row + 5].step);
    if (!playback->row || same == story->motion.track.count ||
        playback->row[same].coverage != PLAYED)
        KN_APPEND(e->symptoms, ((Symptom){STICKS, body, step, kn_wall_id(wall), 0}));
}

void kn_find_faults(Explanation *e)
{
    for (int i = 0; i < e->count; i++) {
        const BodyStory *story = &e->body[i];
        if (story->motion.account.model.law != UNKNOWN_LAW) {
            kn_find_wall_faults(&story->motion, i, &e->symptoms);
            kn_find_energy_faults(&story->motion, i, &e->symptoms);
            find_law_faults(e, i);
            find_faked_hops(e, i);
        }
        if (story->roll.account.model.law != UNKNOWN_LAW)
            kn_find_wall_faults(&story->roll, i, &e->symptoms);
        find_zigzag(e, i);
        if (story->broken_step >= 0)
            KN_APPEND(e->symptoms, ((Symptom){BLOWS_UP, i, story->broken_step, -1, 0}));
    }
    double *steps = kn_allocate((size_t)e->symptoms.count + 1, sizeof *steps);
    for (int i = 0; i < e->symptoms.count; i++)
        steps[i] = (double)e->symptoms.item[i].step;
    if (e->symptoms.count > 1)
        kn_sort_by_keys(e->symptoms.item, (size_t)e->symptoms.count, sizeof(Symptom), steps);
    free(steps);
}
