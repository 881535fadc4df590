#include "infer/energy_faults.h"

#include <stdlib.h>

#include "base/number.h"

static const double NOTICEABLE = 0.01; /* a smaller change of energy is left unsaid */

typedef struct Change {
    double share; /* 0 if there is none to speak of */
    int row;      /* where it first is noticeable */
} Change;

/* The longest stretch of played rows that no collision, click or rest breaks into. */
static Span undisturbed(const Movement *motion)
{
    const Playback *playback = &motion->account.playback;
    Span best = {0, -1};
    Span run = {0, -2};
    for (FlightCursor c = {0}; kn_next_flight(playback, motion->track.count, &c);) {
        const Incident *before =
            c.next_incident > 0 ? &playback->incidents.item[c.next_incident - 1] : NULL;
        const bool goes_on = c.flight.first == run.last + 1 && before && before->kind != JOLT;
        run = (Span){goes_on ? run.first : c.flight.first, c.flight.last};
        if (kn_span_rows(run) > kn_span_rows(best))
            best = run;
    }
    return best;
}

static double energy_at(const Movement *motion, int row)
{
    return kn_model_energy(&motion->account.model, motion->account.playback.row[row].state);
}

/* The median, so that neither noise nor one close pass decides. */
static double typical_energy(const Movement *motion, int first, int rows)
{
    double seen[31];
    for (int i = 0; i < 31; i++)
        seen[i] = energy_at(motion, first + i * rows / 31);
    return kn_median(seen, 31);
}

double kn_lowest_energy(const Movement *motion)
{
    const PlayedRow *played = motion->account.playback.row;
    double lowest = INFINITY;
    for (int row = 0; row < motion->track.count; row++)
        if (played[row].coverage == PLAYED)
            lowest = fmin(lowest, kn_model_energy(&motion->account.model,
                                                  (State){.pos = played[row].state.pos}));
    return lowest;
}

/* From the first rows to the last, as a share of what it had at first. */
static double share_gained(const Movement *motion, Span span, int rows)
{
    const double start = typical_energy(motion, span.first, rows);
    const double end = typical_energy(motion, span.last + 1 - rows, rows);
    return (end - start) / (start - kn_lowest_energy(motion));
}

/* Unless its change is steady, the energy may just wobble. Then it takes more to be sure. */
static Change change_in_flight(const Movement *motion, Span span, bool is_steady)
{
    const double least = is_steady ? NOTICEABLE : 0.25;
    const int part = kn_span_rows(span) / 8 + 1;
    double kinetic = 0;
    for (int row = span.first; row < span.first + 4 * part && row <= span.last; row++) {
        const KnVec v = motion->account.playback.row[row].state.vel;
        kinetic += kn_dot(v, v) / (4 * part); /* twice the mean, which is a swing's whole energy */
    }
    const double start = typical_energy(motion, span.first, part);
    const double change = typical_energy(motion, span.last + 1 - part, part) - start;
    const double blur = sqrt(2 * kinetic) * kn_noise_at(&motion->track, span.first) / sqrt(part);
    if (!(fabs(change) > least * kinetic + 4 * blur))
        return (Change){0};
    int row = span.first + part / 2;
    while (row < span.last &&
           (energy_at(motion, row) - start) / change < least * kinetic / fabs(change))
        row++;
    const double share = share_gained(motion, span, is_steady ? 3 + part / 16 : part);
    return (Change){share * change > 0 ? share : change / kinetic, row};
}

static double resistance_of(const Model *model)
{
    const double *c = model->number;
    return c[DRAG] + c[DRAG_X] + c[DRAG_Y] + c[AIR] + c[FRICTION] + c[DAMPER];
}

static Symptom fault_of_flight(const Movement *motion, Span span, int *row)
{
    const Account *account = &motion->account;
    const Model *model = &account->model;
    const Set leaking = ONLY(BY_EULER) | ONLY(BY_TAYLOR) | ONLY(BY_MIDPOINT) | ONLY(BY_HEUN);
    const bool by_method =
        !(account->methods & ~leaking) || model->number[LAG] > 3 * model->doubt[LAG];
    const bool by_drag = resistance_of(model) < 0;
    if (!kn_force_depends_on_place(model->law) && !by_drag)
        return (Symptom){0};

    const bool is_steady = by_method || by_drag || account->methods == ONLY(BY_RK4);
    const Change change = change_in_flight(motion, span, is_steady);
    *row = change.row;
    FaultKind gain = motion->is_on_circle ? SWING_GAINS_BY_METHOD : GAINS_BY_METHOD;
    gain = by_drag ? GAINS_BY_DRAG : by_method ? gain : GAINS_BY_LONG_STEP;
    if (change.share > 0)
        return (Symptom){gain, .other = -1, .amount = change.share};
    const bool is_free = resistance_of(model) == 0 && model->wall_count == 0;
    return (Symptom){LOSES_BY_LONG_STEP, .other = -1, .amount = is_free ? change.share : 0};
}

/* How high above a floor the body would rise, from the middle of a flight. */
static double height_of(const Movement *motion, Span flight, int floor)
{
    const Model *model = &motion->account.model;
    const int axis = model->wall[floor].axis;
    const State s = motion->account.playback.row[(flight.first + flight.last) / 2].state;
    const double above = fabs(kn_along(s.pos, axis) - model->number[kn_wall_number(floor, AT)]);
    return above + pow(kn_along(s.vel, axis), 2) / (2 * fabs(model->number[AX + axis]));
}

typedef struct Height {
    double value;
    int row;
} Height;

/* The first bounce may change the height once and for all, which is no trend. */
static Change change_of_height(const Movement *motion, Span span, int floor)
{
    const Playback *playback = &motion->account.playback;
    KN_LIST(Height) heights = {0};
    bool is_new_hop = true;
    for (FlightCursor c = {.next_row = span.first}; kn_next_flight(playback, span.last + 1, &c);) {
        if (is_new_hop && kn_span_rows(c.flight) >= 6) {
            KN_APPEND(heights, ((Height){height_of(motion, c.flight, floor), c.flight.first}));
            is_new_hop = false;
        }
        is_new_hop = is_new_hop || (c.next_incident < playback->incidents.count &&
                                    playback->incidents.item[c.next_incident].wall == floor);
    }
    const bool flips = kn_is_flip(motion->account.model.wall[floor].rule);
    const int first = flips ? 0 : 1;
    Change change = {0};
    if (heights.count > first + 1) {
        const double start = heights.item[first].value;
        const double least = NOTICEABLE * start + 20 * kn_noise_at(&motion->track, span.first);
        const double total = heights.item[heights.count - 1].value - start;
        for (int i = heights.count - 1;
             i > first && (heights.item[i].value - start) / total > least / fabs(total); i--)
            change = (Change){total / start, heights.item[i].row};
    }
    free(heights.item);
    return change;
}

/* -1, 0 or 1 as the wall's restitution is below 1, is just 1 or is above it. NaN if unsure. */
static double liveliness(const Account *account, int wall)
{
    const int number = kn_wall_number(wall, RESTITUTION);
    const double excess = account->model.number[number] - 1;
    const double doubt = 2 * account->model.doubt[number] + account->spread[number];
    if (fabs(excess) > doubt + 1e-4)
        return copysign(1, excess);
    return doubt < 1e-3 && !(account->rules[wall] & ONLY(ANY_RULE)) ? 0 : NAN;
}

static bool is_elastic_along(const Account *account, int axis)
{
    for (int i = 0; i < account->model.wall_count; i++)
        if (account->model.wall[i].axis == axis
                ? liveliness(account, i) != 0
                : account->model.number[kn_wall_number(i, GRIP)] < 1 - 1e-4)
            return false;
    return resistance_of(&account->model) == 0;
}

static int first_bounce(const Playback *playback, int wall)
{
    for (int i = 0; i < playback->incidents.count; i++)
        if (playback->incidents.item[i].kind == BOUNCE && playback->incidents.item[i].wall == wall)
            return playback->incidents.item[i].row;
    return 0;
}

static Symptom fault_of_wall(const Movement *motion, Span span, int wall, int *row)
{
    const Account *account = &motion->account;
    const double restitution = account->model.number[kn_wall_number(wall, RESTITUTION)];
    const int id = kn_wall_id(account->model.wall[wall]);
    if (liveliness(account, wall) == 1 && !(account->rules[wall] & ONLY(ANY_RULE))) {
        *row = first_bounce(&account->playback, wall);
        return (Symptom){GAINS_BY_RESTITUTION, .other = id,
                         .amount = restitution * restitution - 1};
    }
    if (!kn_is_floor(&account->model, wall))
        return (Symptom){0};
    const Change change = change_of_height(motion, span, wall);
    *row = change.row;
    if (change.share > 0 && liveliness(account, wall) != -1)
        return (Symptom){GAINS_BY_RULE, .other = id, .amount = change.share};
    const bool is_elastic = is_elastic_along(account, account->model.wall[wall].axis);
    return (Symptom){LOSES_BY_RULE, .other = id, .amount = is_elastic ? fmin(change.share, 0) : 0};
}

void kn_find_energy_faults(const Movement *motion, int body, Symptoms *symptoms)
{
    const Span span = undisturbed(motion);
    if (kn_span_rows(span) < 8)
        return;
    int row = 0;
    Symptom symptom = {0};
    for (int wall = 0; wall < motion->account.model.wall_count && symptom.amount == 0; wall++)
        symptom = fault_of_wall(motion, span, wall, &row);
    if (symptom.amount == 0)
        symptom = fault_of_flight(motion, span, &row);
    symptom.body = body;
    symptom.step = motion->track.row[row].step;
    if (symptom.amount != 0)
        KN_APPEND(*symptoms, symptom);
}
