#include "infer/find_law.h"

#include <stdlib.h>

#include "base/count.h"
#include "infer/kinks.h"
#include "infer/precision.h"
#include "infer/try_law.h"

#define GRAVITY (ONLY(AX) | ONLY(AY))
#define CENTRE (ONLY(CENTRE_X) | ONLY(CENTRE_Y))
#define BAND (ONLY(STIFFNESS) | ONLY(LENGTH) | CENTRE | GRAVITY)

/* The simplest come first. */
static const Model LAWS[] = {
    {.law = STRAIGHT},
    {.law = CONSTANT_FORCE, .constants = GRAVITY},
    {.law = STRAIGHT, .constants = ONLY(DRAG)},
    {.law = STRAIGHT, .constants = ONLY(FRICTION)},
    {.law = STEADY_TURN},
    {.law = CONSTANT_FORCE, .constants = GRAVITY | ONLY(DRAG)},
    {.law = PENDULUM, .constants = ONLY(SWING) | ONLY(CENTRE_X)},
    {.law = PENDULUM, .constants = ONLY(SWING) | ONLY(CENTRE_X), .small_angles = true},
    {.law = SPRING, .constants = ONLY(STIFFNESS) | CENTRE},
    {.law = CONSTANT_FORCE, .constants = GRAVITY | ONLY(DRAG_X) | ONLY(DRAG_Y)},
    {.law = CONSTANT_FORCE, .constants = GRAVITY | ONLY(AIR)},
    {.law = GROWING_FORCE, .constants = GRAVITY | ONLY(JERK_X) | ONLY(JERK_Y)},
    {.law = PENDULUM, .constants = ONLY(SWING) | ONLY(CENTRE_X) | ONLY(DRAG)},
    {.law = PENDULUM, .constants = ONLY(SWING) | ONLY(CENTRE_X) | ONLY(DRAG), .small_angles = true},
    {.law = SPRING, .constants = ONLY(STIFFNESS) | CENTRE | ONLY(DRAG)},
    {.law = CENTRAL, .constants = ONLY(PULL) | ONLY(POWER) | CENTRE},
    {.law = CENTRAL, .constants = ONLY(PULL) | ONLY(POWER) | CENTRE | ONLY(DRAG)},
    {.law = SPRING, .constants = BAND},
    {.law = SPRING, .constants = BAND, .goes_slack = true},
    {.law = SPRING, .constants = BAND | ONLY(DRAG)},
    {.law = SPRING, .constants = BAND | ONLY(DRAG), .goes_slack = true},
    {.law = SPRING, .constants = BAND | ONLY(DAMPER)},
};

static const double ENOUGH = 0.85; /* of the distance travelled, for a law to be stated */
static const double ALL = 0.98;

/* The track as it is, and unrolled if it keeps to a circle. */
enum { PLAIN, UNROLLED, VIEWS };

typedef struct Search {
    Track track[VIEWS];
    Survey survey[VIEWS];
    FittedCircle circle;
    Account best;
    bool is_exact; /* the digits are taken as exact, which only the simplest motions allow */
} Search;

static int view_for(Law law)
{
    return law == STEADY_TURN || law == PENDULUM ? UNROLLED : PLAIN;
}

static int count_members(Set set)
{
    int count = 0;
    for (; set; set >>= 1)
        count += (int)(set & 1);
    return count;
}

/* Takes away the constants of an axis that the body does not move along. False if the law makes no
 * sense without that axis, or has too many constants for the rows and their digits. */
static bool suit_to_track(Model *model, const Survey *survey)
{
    const Track *track = survey->excerpt.track;
    const Set of_axis[] = {ONLY(AX) | ONLY(JERK_X) | ONLY(DRAG_X),
                           ONLY(AY) | ONLY(JERK_Y) | ONLY(DRAG_Y)};
    const KnBox box = kn_bounds(track, survey->flight);
    int axes = 0;
    for (int axis = 0; axis < 2; axis++) {
        if (kn_along(box.max, axis) - kn_along(box.min, axis) > 2 * kn_noise_at(track, 0))
            axes++;
        else
            model->constants &= ~of_axis[axis];
    }
    const bool needs_plane =
        model->law == CENTRAL || (model->constants & (ONLY(LENGTH) | ONLY(DRAG_X) | ONLY(DRAG_Y)));
    const int numbers = axes * (kn_span_rows(survey->flight) - 2);
    const double least_bend = kn_force_depends_on_place(model->law) ? 80
                              : model->constants                    ? 25
                                                                    : 0;
    return kn_bend(track, survey->flight) >=
               least_bend * kn_noise_at(track, survey->flight.first) &&
           axes >= (needs_plane ? 2 : 1) && numbers >= 3 + 3 * count_members(model->constants);
}

static bool try_law(const Search *search, Model model, Account *account)
{
    const int view = view_for(model.law);
    const Survey *survey = &search->survey[view];
    model.substeps = 1;
    model.radius = search->circle.radius;
    /* A pull that keeps a body just on a circle is better called a steady turn, or a rod. */
    const bool is_turn =
        (model.law == SPRING || model.law == CENTRAL) && search->track[UNROLLED].count > 0;
    return !is_turn && search->track[view].count > 0 && suit_to_track(&model, survey) &&
           kn_try_law(model, survey, account);
}

/* A law with more constants must play clearly more, or play exactly what the other played roughly.
 */
static double merit(const Account *account)
{
    const bool is_doubtful = account->model.method == ROUGHLY || account->model.number[DRAG] < 0;
    return account->playback.share - (is_doubtful ? 0.06 : 0);
}

/* A body that drifts off a law again and again feels something else, however little it moves then.
 */
static bool keeps_drifting(const Playback *playback)
{
    int drifts = 0;
    for (int i = 0; i < playback->incidents.count && drifts < 3; i++)
        drifts = playback->incidents.item[i].kind == DRIFT ? drifts + 1 : 0;
    return drifts == 3;
}

static void try_every_law(Search *search, bool only_simple_ones)
{
    for (int i = 0; i < KN_COUNT(LAWS) && merit(&search->best) < ALL; i++) {
        Account account;
        if ((only_simple_ones && kn_force_depends_on_place(LAWS[i].law)) ||
            !try_law(search, LAWS[i], &account))
            continue;
        if (merit(&account) > merit(&search->best) + 0.03 && !keeps_drifting(&account.playback)) {
            kn_playback_free(&search->best.playback);
            search->best = account;
        } else {
            kn_playback_free(&account.playback);
        }
    }
}

/* Over a short arc, or with few digits, one law with a few constants can pass for another. */
static bool has_rival(const Search *search)
{
    const Model *best = &search->best.model;
    const int constants = count_members(best->constants);
    const Excerpt *e = &search->survey[PLAIN].excerpt;
    const bool is_sharp =
        best->method != ROUGHLY &&
        kn_bend(e->track, e->span[0]) > 1e5 * kn_noise_at(e->track, e->span[0].last);
    if (best->constants == 0 || is_sharp)
        return false;
    for (int i = 0; i < KN_COUNT(LAWS); i++) {
        Account rival;
        if (LAWS[i].law == best->law || count_members(LAWS[i].constants) > constants + 2 ||
            !try_law(search, LAWS[i], &rival))
            continue;
        const bool plays = merit(&rival) >= merit(&search->best) - 0.01;
        const Model *other = &rival.model;
        kn_playback_free(&rival.playback);

        /* A spring is a central force too, whose power is -1. */
        const bool is_same = best->law == SPRING && other->law == CENTRAL &&
                             fabs(other->number[POWER] + 1) < 3 * other->doubt[POWER] + 0.01 &&
                             other->doubt[POWER] < 0.2;
        if (plays && !is_same)
            return true;
    }
    return false;
}

/* Surveys the best flight before a row, or the first part of that flight. */
static void survey(Search *search, int before, int parts)
{
    for (int view = 0; view < VIEWS; view++) {
        const Track *track = &search->track[view];
        if (track->count == 0)
            continue;
        Span flight = kn_best_flight(track, before);
        const int rows = (int)fmax((double)kn_span_rows(flight) / parts, SHORTEST_FLIGHT);
        flight.last = (int)fmin(flight.last, flight.first + rows - 1);
        kn_survey_flight(track, flight, &search->survey[view]);
    }
}

static void search_flights(Search *search)
{
    const int count = search->track[PLAIN].count;
    survey(search, count, 1);
    try_every_law(search, search->is_exact);
    if (search->is_exact)
        return;

    /* That flight may be an odd one, or may hide a bounce too gentle to be a kink. */
    const int start = search->survey[PLAIN].flight.first;
    if (merit(&search->best) < ENOUGH && start > SHORTEST_FLIGHT) {
        survey(search, start, 1);
        try_every_law(search, false);
    }
    for (int parts = 2; parts <= 64 && merit(&search->best) < ENOUGH; parts *= 2) {
        survey(search, count, parts);
        try_every_law(search, parts > 2);
    }
}

static Movement search_track(const Track *track, bool is_exact)
{
    Search *search = kn_allocate(1, sizeof *search);
    search->is_exact = is_exact;
    search->track[PLAIN] = kn_track_copy(track);
    kn_measure_noise(&search->track[PLAIN], kn_best_flight(track, track->count));
    kn_mark_kinks(&search->track[PLAIN]);
    if (kn_find_circle(&search->track[PLAIN], &search->circle)) {
        search->track[UNROLLED] = kn_unroll(&search->track[PLAIN], &search->circle);
        kn_mark_kinks(&search->track[UNROLLED]);
    }
    search_flights(search);
    if (merit(&search->best) < ALL && kn_allow_for_float(&search->track[PLAIN])) {
        kn_allow_for_float(&search->track[UNROLLED]);
        search_flights(search);
    }
    /* Far from whatever pulls it, any body goes straight. So that law must play nearly all. */
    const double needed = search->best.model.law == STRAIGHT ? ALL - 0.02 : ENOUGH;
    if (search->best.playback.share < needed || has_rival(search)) {
        kn_playback_free(&search->best.playback);
        search->best = (Account){0};
    }
    const int view = view_for(search->best.model.law);
    const Movement motion = {search->track[view], view == UNROLLED, search->circle, search->best};
    kn_track_free(&search->track[VIEWS - 1 - view]);
    free(search);
    return motion;
}

bool kn_is_too_short(const Track *track)
{
    return track->count < 2 * SHORTEST_FLIGHT;
}

bool kn_is_too_coarse(const Track *track)
{
    return kn_extent(track, (Span){0, track->count - 1}) < 60 * kn_noise_at(track, 0);
}

Movement kn_find_law(const Track *track)
{
    if (kn_is_too_short(track) || kn_is_too_coarse(track))
        return (Movement){.track = kn_track_copy(track)};
    Movement motion = search_track(track, false);
    if (!kn_may_be_exact(track, kn_best_flight(track, track->count)))
        return motion;
    Track exact = kn_track_copy(track);
    kn_take_as_exact(&exact);
    kn_mark_kinks(&exact);
    Movement sharper = search_track(&exact, true);
    kn_track_free(&exact);
    const Playback *rounded = &motion.account.playback;
    const bool is_better =
        sharper.account.playback.share >= fmax(rounded->share - 0.01, ENOUGH) &&
        (rounded->share == 0 || sharper.account.playback.surprises <= rounded->surprises);
    kn_motion_free(is_better ? &motion : &sharper);
    return is_better ? sharper : motion;
}

void kn_motion_free(Movement *motion)
{
    kn_track_free(&motion->track);
    kn_playback_free(&motion->account.playback);
}

bool kn_next_stretch(const Movement *motion, RowCoverage coverage, Span *span)
{
    const PlayedRow *row = motion->account.playback.row;
    const int count = motion->track.count;
    if (!row)
        return false;
    span->first = span->last + 1;
    while (span->first < count && row[span->first].coverage != coverage)
        span->first++;
    span->last = span->first;
    while (span->last + 1 < count && row[span->last + 1].coverage == coverage)
        span->last++;
    return span->first < count;
}
