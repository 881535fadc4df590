#include "infer/rules.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "infer/follower.h"
#include "infer/turns.h"

enum { JUDGED_BOUNCES = 40, CONTESTANTS = METHODS * ANY_RULE };

typedef struct Contestant {
    Model model;
    int failures;
} Contestant;

/* The trial of one wall. */
typedef struct Contest {
    int wall;
    const Sighting *sighting;
    int rows; /* that are played */
    int count;
    Contestant entry[CONTESTANTS];
} Contest;

static bool is_flip(Rule rule)
{
    return FLIPS & ONLY(rule);
}

static Quality fit_wall(Model *model, int wall, const Sighting *sighting)
{
    Set numbers = ONLY(kn_wall_number(wall, RESTITUTION));
    if (!is_flip(
            model->wall[wall].rule)) /* a flip shows only that the wall is within the last step */
        numbers |= ONLY(kn_wall_number(wall, AT));
    if (model->number[kn_wall_number(wall, GRIP)] != 1)
        numbers |= ONLY(kn_wall_number(wall, GRIP));
    return kn_fit(model, numbers, &sighting->excerpt);
}

/* A body that sticks at once cannot be fitted roughly. Then the first guess is left as it is. */
static void fit_roughly(Model *model, int wall, Sighting *sighting)
{
    Model fitted = *model;
    const Quality quality = fit_wall(&fitted, wall, sighting);
    const double restitution = fitted.number[kn_wall_number(wall, RESTITUTION)];
    const double astray = fabs(fitted.number[kn_wall_number(wall, AT)] - sighting->place);
    const bool is_sensible =
        restitution > 0 && restitution < 2 && astray < model->wall[wall].leeway;
    if (is_sensible)
        *model = fitted;
    sighting->is_fitted =
        is_sensible && sighting->has_flight_after && quality.worst < 3 * LARGEST_MISS;
}

/* Some walls also slow the motion along them. */
static void fit_grip(Model *model, int wall, const Sighting *sighting)
{
    const int grip = kn_wall_number(wall, GRIP);
    Model gripping = *model;
    gripping.number[grip] = 0.9;
    if (fit_wall(&gripping, wall, sighting).worst <= LARGEST_MISS &&
        kn_fit(model, 0, &sighting->excerpt).worst > LARGEST_MISS &&
        fabs(gripping.number[grip] - 1) > 3 * gripping.doubt[grip] + 1e-3 &&
        gripping.number[grip] > 0.2 && gripping.number[grip] < 1)
        *model = gripping;
}

/* How often the playback goes wrong at this wall, or soon after a bounce off it. */
static int count_failures(const Playback *playback, const Model *model, int wall,
                          const Track *track)
{
    const Wall *own = &model->wall[wall];
    int failures = 0;
    int last_wall = -1;
    for (int i = 0; i < playback->incidents.count; i++) {
        const Incident *incident = &playback->incidents.item[i];
        const Observation *seen = &track->row[incident->row];
        const double gap = kn_along(seen->pos, own->axis) - model->number[kn_wall_number(wall, AT)];
        if ((incident->kind == PASSAGE && incident->wall == wall) ||
            (incident->kind == DRIFT && last_wall == wall) ||
            (incident->kind == JOLT && fabs(gap) < 2 * own->leeway))
            failures++;
        last_wall = incident->kind == BOUNCE ? incident->wall : -1;
    }
    return failures;
}

/* The rows up to a wall's first so many bounces, and a little more. */
static int rows_to_judge(const Playback *playback, int wall, const Track *track)
{
    int bounces = 0;
    for (int i = 0; i < playback->incidents.count; i++) {
        const Incident *incident = &playback->incidents.item[i];
        if (incident->kind == BOUNCE && incident->wall == wall && ++bounces >= JUDGED_BOUNCES &&
            incident->row > 3000)
            return incident->row;
    }
    return track->count;
}

/* False if the model cannot be fitted to the bounces. */
static bool enter(Contest *contest, Model model, int patience)
{
    const Excerpt *excerpt = &contest->sighting->excerpt;
    const Quality quality = fit_wall(&model, contest->wall, contest->sighting);
    if (quality.worst > LARGEST_MISS ||
        fabs(model.number[kn_wall_number(contest->wall, RESTITUTION)] - 1) >= 1)
        return false;
    Playback playback = kn_play(&model, excerpt->track, excerpt->memory, contest->rows, patience);
    if (playback.surprises <= patience)
        contest->entry[contest->count++] =
            (Contestant){model, count_failures(&playback, &model, contest->wall, excerpt->track)};
    kn_playback_free(&playback);
    return true;
}

typedef bool Test(const Contest *contest, const Model *model);

/* If any contestant passes the test, those that do not are out. */
static void prefer(Contest *contest, Test *passes)
{
    int kept = 0;
    for (int i = 0; i < contest->count; i++)
        if (passes(contest, &contest->entry[i].model))
            contest->entry[kept++] = contest->entry[i];
    if (kept > 0)
        contest->count = kept;
}

static bool is_sharp(const Sighting *sighting)
{
    return sighting->move > 1000 * sighting->noise;
}

/* Any rule plays a body that lands just on the wall, since there is nothing to put back. */
static bool is_plain_flip(const Contest *contest, const Model *model)
{
    return is_flip(model->wall[contest->wall].rule) &&
           contest->sighting->move > 300 * contest->sighting->noise;
}

/* One method with a restitution of just 1 is likelier than another that needs 0.9873. */
static bool is_plainly_elastic(const Contest *contest, const Model *model)
{
    const int number = kn_wall_number(contest->wall, RESTITUTION);
    const Excerpt *excerpt = &contest->sighting->excerpt;
    const double allowed = 2 * model->doubt[number] + 1e-6;
    return fabs(model->number[number] - 1) < allowed &&
           allowed < 0.01 * excerpt->gain / excerpt->speed;
}

static void keep_best(Contest *contest, int most_failures)
{
    for (int i = 0; i < contest->count; i++)
        most_failures = (int)fmin(most_failures, contest->entry[i].failures);
    int kept = 0;
    for (int i = 0; i < contest->count; i++)
        if (contest->entry[i].failures == most_failures)
            contest->entry[kept++] = contest->entry[i];
    contest->count = kept;
    prefer(contest, is_plain_flip);
    prefer(contest, is_plainly_elastic);
}

static void hold_contest(Contest *contest, const Candidates *candidates)
{
    const Excerpt *excerpt = &contest->sighting->excerpt;
    const Model *rough = &candidates->model[kn_first_of(candidates->methods)];
    Playback playback = kn_play(rough, excerpt->track, excerpt->memory, contest->rows, INT_MAX);
    const int patience = 2 * playback.surprises + 10;
    const int failures = count_failures(&playback, rough, contest->wall, excerpt->track);
    kn_playback_free(&playback);

    for (int method = 0; method < ROUGHLY; method++)
        for (int rule = 0; rule < ANY_RULE && (candidates->methods & ONLY(method)); rule++) {
            Model model = candidates->model[method];
            model.wall[contest->wall].rule = (Rule)rule;
            /* A clamped body is seen on the wall, unless that happens between two rows. */
            Model seen = model;
            seen.number[kn_wall_number(contest->wall, AT)] = contest->sighting->place;
            if (!(rule <= CLAMP && enter(contest, seen, patience)) && !is_flip((Rule)rule))
                enter(contest, model, patience);
        }
    keep_best(contest, failures + contest->sighting->turns / 4);
}

/* A rule that puts the body back can be tuned to any one bounce. And many small steps between two
 * rows look like an exact bounce, unless the digits are many. */
static bool is_convincing(Set rules, const Sighting *sighting)
{
    return sighting->move > 50 * sighting->noise && (!(rules & ~FLIPS) || sighting->turns > 1) &&
           (!(rules & ONLY(EXACT_RULE)) || is_sharp(sighting));
}

/* The winners become the candidates, one for each method. */
static void crown(const Contest *contest, Candidates *candidates, Account *account)
{
    const int wall = contest->wall;
    Set methods = 0;
    account->rules[wall] = 0;
    for (int i = contest->count - 1; i >= 0; i--) {
        const Model *model = &contest->entry[i].model;
        methods |= ONLY(model->method);
        account->rules[wall] |= ONLY(model->wall[wall].rule);
        candidates->model[model->method] = *model;
        for (int n = kn_wall_number(wall, AT); n < kn_wall_number(wall + 1, AT); n++)
            account->spread[n] = fmax(account->spread[n],
                                      fabs(model->number[n] - contest->entry[0].model.number[n]));
    }
    /* With no force toward the wall, these two rules are one and the same. */
    const Set twins = ONLY(MIRROR_SCALED) | ONLY(EXACT_RULE);
    if ((account->rules[wall] & twins) && contest->sighting->roughness < 1e-6)
        account->rules[wall] |= twins;
    if (!is_convincing(account->rules[wall], contest->sighting))
        account->rules[wall] |= ONLY(ANY_RULE);
    else
        candidates->methods = methods;
}

/* A wall must account for its bounces. One turn alone may be a bounce off anything. */
static bool is_real(const Model *model, int wall, const Sighting *sighting,
                    const Playback *playback)
{
    int bounces = 0;
    int passages = 0;
    for (int i = 0; i < playback->incidents.count; i++) {
        const Incident *incident = &playback->incidents.item[i];
        bounces += incident->kind == BOUNCE && incident->wall == wall;
        passages += incident->kind == PASSAGE && incident->wall == wall;
    }
    const bool grips = model->number[kn_wall_number(wall, GRIP)] != 1;
    return passages <= bounces && sighting->turns > sighting->turns_elsewhere / 2 &&
           (bounces > 0 || !sighting->has_flight_after) &&
           (sighting->turns > 1 ||
            (sighting->turns_elsewhere == 0 && !grips && !kn_force_depends_on_place(model->law)));
}

static void remove_wall(Model *model, Sighting *sighting, int wall)
{
    const int last = --model->wall_count;
    for (int i = wall; i < last; i++) {
        model->wall[i] = model->wall[i + 1];
        sighting[i] = sighting[i + 1];
    }
    for (int n = kn_wall_number(wall, AT); n < kn_wall_number(last, AT); n++) {
        model->number[n] = model->number[n + WALL_NUMBERS];
        model->doubt[n] = model->doubt[n + WALL_NUMBERS];
    }
}

/* Finds the walls, and fits them with ANY_RULE. `rows` gets how many to judge each by. */
static void add_rough_walls(Model *model, const Playback *without, const Excerpt *flights,
                            Sighting *sighting, int *rows)
{
    kn_find_walls(model, without, flights, sighting);
    if (model->wall_count == 0)
        return;
    for (int i = 0; i < model->wall_count; i++)
        fit_roughly(model, i, &sighting[i]);
    for (int i = 0; i < model->wall_count; i++)
        fit_grip(model, i, &sighting[i]);
    const Track *track = flights->track;
    Playback playback = kn_play(model, track, flights->memory, track->count, INT_MAX);
    for (int i = model->wall_count - 1; i >= 0; i--) {
        rows[i] = rows_to_judge(&playback, i, track);
        if (!is_real(model, i, &sighting[i], &playback)) {
            remove_wall(model, sighting, i);
            memmove(rows + i, rows + i + 1, (size_t)(model->wall_count - i) * sizeof *rows);
        }
    }
    kn_playback_free(&playback);
}

void kn_add_walls(Candidates *candidates, Account *account, const Excerpt *flights)
{
    Model rough = candidates->model[kn_first_of(candidates->methods)];
    Sighting sighting[MAX_WALLS];
    int rows[MAX_WALLS];
    add_rough_walls(&rough, &account->playback, flights, sighting, rows);
    for (int method = 0; method < METHODS; method++) {
        Model *model = &candidates->model[method];
        const size_t size = (NUMBERS - CONSTANTS) * sizeof *rough.number;
        model->wall_count = rough.wall_count;
        memcpy(model->wall, rough.wall, sizeof rough.wall);
        memcpy(model->number + CONSTANTS, rough.number + CONSTANTS, size);
        memcpy(model->doubt + CONSTANTS, rough.doubt + CONSTANTS, size);
    }
    Contest *contest = kn_allocate(1, sizeof *contest);
    for (int i = 0; i < rough.wall_count; i++) {
        contest->wall = i;
        contest->sighting = &sighting[i];
        contest->rows = rows[i];
        contest->count = 0;
        hold_contest(contest, candidates);
        account->rules[i] = ONLY(ANY_RULE);
        if (contest->count > 0)
            crown(contest, candidates, account);
        if (account->rules[i] == ONLY(ANY_RULE))
            account->spread[kn_wall_number(i, RESTITUTION)] =
                sighting[i].is_fitted ? sighting[i].roughness : 1;
    }
    free(contest);
}
