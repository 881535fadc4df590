#include "infer/rules.h"

#include <limits.h>
#include <string.h>

#include "infer/follower.h"
#include "infer/precision.h"
#include "infer/rough_walls.h"

enum { FIRST_ROUND = 6000 /* rows */, MAX_CONTESTANTS = METHODS * (int)ANY_RULE };

/* The trial of one wall. */
typedef struct Contest {
    int wall;
    const Sighting *sighting;
    const Model *rough; /* with ANY_RULE at that wall */
    int count;
    Model entry[MAX_CONTESTANTS];
} Contest;

/* False if the model cannot be fitted to the bounces. */
static bool enter(Contest *contest, Model model)
{
    const Quality quality = kn_fit_wall(&model, contest->wall, contest->sighting);
    const double restitution = model.number[kn_wall_number(contest->wall, RESTITUTION)];
    if (quality.worst > LARGEST_MISS || restitution <= 0 || restitution >= 2)
        return false;
    contest->entry[contest->count++] = model;
    return true;
}

static void enter_every_rule(Contest *contest, Model model)
{
    for (int rule = 0; rule < ANY_RULE; rule++) {
        model.wall[contest->wall].rule = (Rule)rule;

        /* The fit starts where the body was seen to turn, or else from the rough wall. A mirrored
         * body is never seen on the wall, but always a little short of it. */
        const bool is_mirror = rule == MIRROR || rule == MIRROR_SCALED;
        const double short_by = is_mirror ? 0.01 * contest->sighting->move : 0;
        Model where_seen = model;
        where_seen.number[kn_wall_number(contest->wall, AT)] =
            contest->sighting->place + model.wall[contest->wall].side * short_by;
        if (kn_is_flip((Rule)rule))
            enter(contest, where_seen);
        else if ((rule != CLAMP && !is_mirror) || !enter(contest, where_seen))
            enter(contest, model);
    }
}

typedef struct Score {
    int failures;  /* at this wall, or soon after a bounce off it */
    int surprises; /* anywhere */
} Score;

static Score score(const Contest *contest, const Model *model, int rows, int patience)
{
    const Track *track = contest->sighting->excerpt.track;
    const int wall = contest->wall;
    const Wall *own = &model->wall[wall];
    Playback playback = kn_play(model, track, contest->sighting->excerpt.memory, rows, patience);
    Score score = {0, playback.surprises};
    int last_wall = -1;
    for (int i = 0; i < playback.incidents.count; i++) {
        const Incident *incident = &playback.incidents.item[i];
        const double gap = kn_along(track->row[incident->row].pos, own->axis) -
                           model->number[kn_wall_number(wall, AT)];
        if ((incident->kind == PASSAGE && incident->wall == wall) ||
            (incident->kind == DRIFT && last_wall == wall) ||
            (incident->kind == JOLT && fabs(gap) < 2 * own->leeway))
            score.failures++;
        last_wall = incident->kind == BOUNCE ? incident->wall : -1;
    }
    kn_playback_free(&playback);
    return score;
}

/* Keeps those that fail least in the first rows. They may fail a little more than ANY_RULE does,
 * since many programs treat a slow bounce in a way of their own. */
static void keep_best(Contest *contest, int rows)
{
    const Score rough = score(contest, contest->rough, rows, INT_MAX);
    const int patience = 2 * rough.surprises + 10;
    int least = rough.failures + contest->sighting->turns / 4;
    int kept = 0;
    for (int i = 0; i < contest->count; i++) {
        const Score own = score(contest, &contest->entry[i], rows, patience);
        if (own.surprises > patience || own.failures > least)
            continue;
        if (own.failures < least)
            kept = 0;
        least = own.failures;
        contest->entry[kept++] = contest->entry[i];
    }
    contest->count = kept;
}

typedef bool Test(const Contest *contest, const Model *model);

/* If any contestant passes the test, those that do not are out. */
static void prefer(Contest *contest, Test *passes)
{
    int kept = 0;
    for (int i = 0; i < contest->count; i++)
        if (passes(contest, &contest->entry[i]))
            contest->entry[kept++] = contest->entry[i];
    if (kept > 0)
        contest->count = kept;
}

/* Any rule plays a body that lands just on the wall, since there is nothing to put back. A flip is
 * the likeliest, unless a careful integrator lands it on a round number. */
static bool is_plain_flip(const Contest *contest, const Model *model)
{
    const Sighting *seen = contest->sighting;
    const bool is_on_round_wall =
        fabs(kn_roundest(seen->place, seen->move / 2) - seen->place) < 4 * seen->noise;
    return kn_is_flip(model->wall[contest->wall].rule) && seen->move > 300 * seen->noise &&
           !(is_on_round_wall && kn_method_lead(model->method) == 0.5);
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

static void judge(Contest *contest, int rows)
{
    keep_best(contest, rows);
    prefer(contest, is_plain_flip);
    prefer(contest, is_plainly_elastic);
}

/* A long table is played by all of them only if the winner of its start fails later on. */
static void hold_contest(Contest *contest, const Candidates *candidates)
{
    for (int method = 0; method < ROUGHLY; method++)
        if (candidates->methods & ONLY(method))
            enter_every_rule(contest, candidates->model[method]);
    const int rows = contest->sighting->excerpt.track->count;
    Contest early = *contest;
    if (rows > FIRST_ROUND)
        judge(&early, FIRST_ROUND);
    if (rows > FIRST_ROUND && early.count > 0 &&
        score(&early, &early.entry[0], rows, INT_MAX).failures == 0)
        *contest = early;
    else
        judge(contest, rows);
}

/* Many small steps between two rows look like an exact bounce, unless the digits are many. Even
 * then they do if every bounce is like the last, and no velocities show the steps. */
static bool is_surely_exact(const Contest *contest, const Account *account)
{
    const double restitution = contest->entry[0].number[kn_wall_number(contest->wall, RESTITUTION)];
    return contest->sighting->move > 1000 * contest->sighting->noise &&
           (restitution < 0.98 || !isnan(account->lead));
}

/* A rule that puts the body back can be tuned to any one bounce, however often that repeats. It can
 * also stand in for steps that the table leaves out, which are likely if no rule plays the busiest
 * wall. */
static bool is_convincing(const Contest *contest, const Account *account)
{
    const Sighting *sighting = contest->sighting;
    const Set rules = account->rules[contest->wall];
    const bool repeats = contest->rough->wall[contest->wall].turns_alike && !(rules & CLAMPS);
    const bool may_put_back =
        sighting->turns > 1 && !repeats && account->rules[0] != ONLY(ANY_RULE);
    return sighting->move > 50 * sighting->noise && (!(rules & ~FLIPS) || may_put_back) &&
           (!(rules & ONLY(EXACT_RULE)) || is_surely_exact(contest, account));
}

/* The winners become the candidates, one for each method. */
static void crown(const Contest *contest, Candidates *candidates, Account *account)
{
    const int wall = contest->wall;
    Set methods = 0;
    account->rules[wall] = 0;
    for (int i = contest->count - 1; i >= 0; i--) {
        const Model *model = &contest->entry[i];
        methods |= ONLY(model->method);
        account->rules[wall] |= ONLY(model->wall[wall].rule);
        candidates->model[model->method] = *model;
        for (int n = kn_wall_number(wall, AT); n < kn_wall_number(wall + 1, AT); n++)
            account->spread[n] =
                fmax(account->spread[n], fabs(model->number[n] - contest->entry[0].number[n]));
    }
    /* With no force toward the wall, these two rules are one and the same. */
    const Set twins = ONLY(MIRROR_SCALED) | ONLY(EXACT_RULE);
    if ((account->rules[wall] & twins) && contest->sighting->roughness < 1e-6)
        account->rules[wall] |= twins;
    if (is_convincing(contest, account)) {
        candidates->methods = methods;
    } else {
        account->rules[wall] |= ONLY(ANY_RULE);
        double *spread = &account->spread[kn_wall_number(wall, RESTITUTION)];
        *spread = fmax(*spread, contest->sighting->roughness);
    }
}

static void copy_walls(Model *to, const Model *from)
{
    const size_t size = (NUMBERS - CONSTANTS) * sizeof *from->number;
    to->wall_count = from->wall_count;
    memcpy(to->wall, from->wall, sizeof from->wall);
    memcpy(to->number + CONSTANTS, from->number + CONSTANTS, size);
    memcpy(to->doubt + CONSTANTS, from->doubt + CONSTANTS, size);
}

void kn_add_walls(Candidates *candidates, Account *account, const Excerpt *flights)
{
    Model rough = *kn_first_candidate(candidates);
    Sighting sighting[MAX_WALLS];
    kn_add_rough_walls(&rough, &account->playback, flights, sighting);
    for (int method = 0; method < METHODS; method++)
        copy_walls(&candidates->model[method], &rough);
    for (int i = 0; i < rough.wall_count; i++) {
        Contest contest = {i, &sighting[i], kn_first_candidate(candidates), .count = 0};
        hold_contest(&contest, candidates);
        account->rules[i] = ONLY(ANY_RULE);
        if (contest.count > 0)
            crown(&contest, candidates, account);
        else
            account->spread[kn_wall_number(i, RESTITUTION)] =
                fmax(2, sighting[i].misfit) * sighting[i].roughness +
                (sighting[i].is_fitted ? 0 : 1);
    }
}
