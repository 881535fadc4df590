#include "infer/try_law.h"

#include <limits.h>

#include "infer/follower.h"
#include "infer/kinks.h"
#include "infer/rules.h"
#include "infer/stated.h"
#include "infer/velocity_clue.h"

static const Set RESISTANCES =
    ONLY(DRAG) | ONLY(DRAG_X) | ONLY(DRAG_Y) | ONLY(AIR) | ONLY(FRICTION) | ONLY(DAMPER);

/* The methods that make a difference under this law. */
static Set methods_for(const Model *model)
{
    const Set simple = ONLY(BY_SEMI_IMPLICIT) | ONLY(BY_EULER) | ONLY(BY_TAYLOR);
    if (kn_force_depends_on_place(model->law) || (model->constants & ONLY(AIR)))
        return kn_force_depends_on_place(model->law) ? ONLY(ROUGHLY) - 1
                                                     : ONLY(ROUGHLY) - 1 - ONLY(BY_MOVING_FIRST);
    if (model->constants & RESISTANCES)
        return simple | ONLY(BY_RK4);
    return model->constants ? simple : ONLY(BY_SEMI_IMPLICIT);
}

static Quality fit_with(Model *model, Method method, const Excerpt *excerpt)
{
    /* A lag is how Euler's method errs. Beside a drag it could not be told apart. */
    const bool may_lag = method == ROUGHLY && kn_force_depends_on_place(model->law) &&
                         !(model->constants & RESISTANCES);
    model->method = method;
    model->number[LAG] = model->doubt[LAG] = 0;
    Quality quality = kn_fit(model, model->constants | (may_lag ? ONLY(LAG) : 0), excerpt);
    if (model->number[LAG] < -3 * model->doubt[LAG] - 1e-3)
        quality.worst = INFINITY;
    return quality;
}

/* Leaves the model with the first method that plays the excerpt. */
static bool find_a_method(Model *model, const Excerpt *excerpt)
{
    Model trial = *model;
    if (fit_with(&trial, BY_SEMI_IMPLICIT, excerpt).worst <= LARGEST_MISS) {
        *model = trial;
        return true;
    }
    if (!kn_force_depends_on_place(model->law) && !(model->constants & ONLY(AIR)))
        return false; /* in flight, the other methods only change the constants a little */
    Model rough = *model;
    const Quality roughly = fit_with(&rough, ROUGHLY, excerpt);
    for (int method = BY_EULER; method < ROUGHLY; method++) {
        trial = roughly.typical < 30 ? rough : *model;
        if ((method == BY_EULER || roughly.typical < 30) &&
            fit_with(&trial, (Method)method, excerpt).worst <= LARGEST_MISS) {
            *model = trial;
            return true;
        }
    }
    *model = rough;
    return roughly.worst <= LARGEST_MISS;
}

/* Adds pieces of the other flights. A flight's ends are left out, since a small bounce can hide
 * there. */
static Excerpt widen(Excerpt excerpt, Span surveyed, const Playback *playback)
{
    int rows = kn_span_rows(surveyed);
    for (FlightCursor c = {0}; kn_next_flight(playback, excerpt.track->count, &c);) {
        const int trim = 2 + kn_span_rows(c.flight) / 8;
        const int first = c.flight.first + trim;
        const Span span = {first, (int)fmin(c.flight.last - trim, first + excerpt.memory)};
        const bool is_new = span.first > surveyed.last || span.last < surveyed.first;
        if (is_new && kn_span_rows(span) > SHORTEST_FLIGHT + kn_span_rows(excerpt.span[0]) / 8 &&
            excerpt.count < MAX_SPANS && rows < 3 * excerpt.memory) {
            excerpt.span[excerpt.count++] = span;
            rows += kn_span_rows(span);
        }
    }
    return excerpt;
}

static void fit_candidates(Candidates *candidates, const Model *start, Set methods,
                           const Excerpt *excerpt)
{
    candidates->methods = 0;
    for (int method = 0; method < METHODS; method++) {
        candidates->model[method] = *start;
        if ((methods & ONLY(method)) &&
            fit_with(&candidates->model[method], (Method)method, excerpt).worst <= LARGEST_MISS)
            candidates->methods |= ONLY(method);
    }
}

/* Fits every method that the velocities allow or, if none of those plays, what it can. */
static bool choose_candidates(Candidates *candidates, Model model, VelocityClue clue,
                              const Excerpt *excerpt)
{
    Set allowed = methods_for(&model);
    for (int method = 0; method < ROUGHLY && !isnan(clue.lead); method++)
        if (kn_method_lead((Method)method) != clue.lead)
            allowed &= ~ONLY(method);
    model.substeps = clue.substeps;
    fit_candidates(candidates, &model, allowed, excerpt);
    model.substeps = 1;
    if (!candidates->methods && kn_force_depends_on_place(model.law))
        fit_candidates(candidates, &model, ONLY(ROUGHLY), excerpt);
    return candidates->methods != 0;
}

/* On a spring, Euler's gain of energy is just like a drag of the wrong sign. Euler is likelier. */
static void prefer_true_drag(Candidates *candidates)
{
    Set sensible = 0;
    for (int method = 0; method < METHODS; method++) {
        const Model *model = &candidates->model[method];
        if (model->number[DRAG] + model->number[DAMPER] >=
            -model->doubt[DRAG] - model->doubt[DAMPER])
            sensible |= ONLY(method);
    }
    if (candidates->methods & sensible)
        candidates->methods &= sensible;
}

static bool is_clear(const Model *model, Constant x, Constant y)
{
    return hypot(model->number[x], model->number[y]) > 8 * hypot(model->doubt[x], model->doubt[y]);
}

/* Whether the constant that makes the law what it is stands well clear of its doubt. A spring or a
 * centre that is very far away is only a constant force in disguise. */
static bool is_definite(const Model *model, const Excerpt *e)
{
    switch (model->law) {
    case CONSTANT_FORCE:
        return is_clear(model, AX, AY);
    case GROWING_FORCE:
        return is_clear(model, JERK_X, JERK_Y);
    case SPRING:
        /* A very stiff one, played only roughly, is a rod or a wire. */
        if (model->method == ROUGHLY && model->number[STIFFNESS] * e->length > 50 * e->gain)
            return false;
        return is_clear(model, STIFFNESS, STIFFNESS) &&
               model->doubt[LENGTH] <= 0.04 * model->number[LENGTH] &&
               model->number[STIFFNESS] * e->length > 0.02 * e->gain &&
               model->number[LENGTH] < (model->method == ROUGHLY ? 5 : 100) * e->length;
    case CENTRAL:
        /* On a circle, every power is as good as any other. */
        return is_clear(model, PULL, PULL) && model->doubt[POWER] < 0.1 &&
               model->radius < 50 * e->length &&
               hypot(model->doubt[CENTRE_X], model->doubt[CENTRE_Y]) < 0.05 * model->radius;
    case PENDULUM:
        /* One that whirls over the top is much like an orbit that is nearly round. */
        return is_clear(model, SWING, SWING) && model->number[SWING] > 0 &&
               (e->length < 2 * KN_PI * model->radius ||
                model->radius > 2000 * kn_noise_at(e->track, 0));
    default:
        return e->length > 20 * kn_noise_at(e->track, e->span[0].first) &&
               model->number[FRICTION] >= 0;
    }
}

static void note_spread(Account *account, const Candidates *candidates, Set methods)
{
    for (int method = 0; method < METHODS; method++)
        for (int n = 0; n < CONSTANTS && (methods & ONLY(method)); n++)
            account->spread[n] = fmax(account->spread[n], fabs(candidates->model[method].number[n] -
                                                               account->model.number[n]));

    /* One step with a stiffness of k gives the rows that many small ones do with k + k^2 / 12. */
    const Constant k = account->model.law == PENDULUM ? SWING : STIFFNESS;
    if (isnan(account->lead))
        account->spread[k] += account->model.number[k] * account->model.number[k] / 12;
}

/* In a short fall, a drag that is too small to show passes for a weaker gravity. */
static void allow_for_drag(Account *account, const Excerpt *flights)
{
    Model slowed = account->model;
    if (slowed.law != CONSTANT_FORCE || (slowed.constants & RESISTANCES))
        return;
    slowed.wall_count = 0;
    kn_fit(&slowed, slowed.constants | ONLY(DRAG), flights);
    for (int n = AX; n <= AY; n++)
        account->spread[n] += fabs(slowed.number[n] - account->model.number[n]);
}

/* In a short swing, a drag can pass for a damper on a spring with another centre. */
static void allow_for_drag_as_damper(Account *account, const Excerpt *flights)
{
    Model slowed = account->model;
    if (!(slowed.constants & ONLY(DAMPER)))
        return;
    slowed.wall_count = 0;
    slowed.constants = (slowed.constants & ~ONLY(DAMPER)) | ONLY(DRAG);
    slowed.number[DRAG] = slowed.number[DAMPER];
    slowed.number[DAMPER] = 0;
    const bool plays = kn_fit(&slowed, slowed.constants, flights).worst <= LARGEST_MISS;
    for (int n = 0; n < CONSTANTS && plays; n++)
        account->spread[n] += fabs(slowed.number[n] - account->model.number[n]);
}

/* A constant force whose size cannot be told might as well be any other force. */
static bool is_vague_force(const Account *account)
{
    const Model *model = &account->model;
    const double doubt =
        hypot(account->spread[AX] + model->doubt[AX], account->spread[AY] + model->doubt[AY]);
    return model->law == CONSTANT_FORCE &&
           doubt > WIDEST_DOUBT * hypot(model->number[AX], model->number[AY]);
}

static void replay(Account *account, const Model *model, const Track *track)
{
    kn_playback_free(&account->playback);
    account->model = *model;
    account->playback = kn_play(model, track, account->memory, track->count, INT_MAX);
}

/* The excerpt may not have told the methods apart. So if the first drifts off the whole track, and
 * another does not, those before that one are out. */
static void play_candidates(Account *account, Candidates *candidates, const Track *track)
{
    replay(account, kn_first_candidate(candidates), track);
    Set others = candidates->methods & (candidates->methods - 1);
    for (;
         others && account->playback.share < 0.98 && kn_force_depends_on_place(account->model.law);
         others &= others - 1) {
        const Model *model = &candidates->model[kn_first_of(others)];
        Playback playback =
            kn_play(model, track, account->memory, track->count, account->playback.surprises / 2);
        if (playback.share > account->playback.share + 0.03) {
            candidates->methods = others;
            replay(account, model, track);
        }
        kn_playback_free(&playback);
    }
}

/* A flip shows only that the wall is between the deepest miss and the shallowest bounce. */
static void place_flipping_walls(Account *account)
{
    Model *model = &account->model;
    for (int i = 0; i < model->wall_count; i++) {
        const Trigger trigger = account->playback.trigger[i];
        const int at = kn_wall_number(i, AT);
        if (!kn_is_flip(model->wall[i].rule))
            continue;
        model->number[at] = model->wall[i].side * (trigger.misses_at + trigger.bounces_at) / 2;
        model->doubt[at] = fabs(trigger.bounces_at - trigger.misses_at) / 2;
    }
}

bool kn_try_law(Model blank, const Survey *survey, Account *account)
{
    const Track *track = survey->excerpt.track;
    Excerpt first = survey->excerpt;
    if (blank.constants == 0) /* there is no constant to be a little off */
        first.memory = track->count;
    Model model = blank;
    if (!kn_guess_constants(&model, survey) || !find_a_method(&model, &first))
        return false;
    *account = (Account){.memory = first.memory};
    replay(account, &model, track);

    Candidates candidates;
    const VelocityClue clue = kn_read_velocities(&model, track, &account->playback);
    const Excerpt wide = widen(first, survey->flight, &account->playback);
    if (!choose_candidates(&candidates, model, clue, &wide) &&
        !choose_candidates(&candidates, model, clue, &first)) {
        candidates.methods = ONLY(model.method);
        candidates.model[model.method] = model;
    }
    const Set in_flight = candidates.methods;
    prefer_true_drag(&candidates);
    const Set rejected_for_drag = in_flight & ~candidates.methods;
    if (!is_definite(kn_first_candidate(&candidates), &first)) {
        kn_playback_free(&account->playback);
        return false;
    }
    play_candidates(account, &candidates, track);
    account->lead = clue.lead;
    kn_add_walls(&candidates, account, &wide);
    if (kn_first_candidate(&candidates)->wall_count > 0)
        replay(account, kn_first_candidate(&candidates), track);
    account->methods = candidates.methods;
    if (account->model.method == ROUGHLY) /* a force that may be 1% off can bend its power */
        account->model.doubt[POWER] += 0.02;
    note_spread(account, &candidates, candidates.methods | rejected_for_drag);
    allow_for_drag(account, &wide);
    allow_for_drag_as_damper(account, &wide);
    place_flipping_walls(account);
    if (!is_vague_force(account))
        return true;
    kn_playback_free(&account->playback);
    return false;
}
