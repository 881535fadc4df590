/* This is the method of Levenberg and Marquardt. Near the present numbers, each miss is taken to be
 * linear in them, and a regression says how to change them. If that makes things worse, it is tried
 * again with more caution. */
#include "infer/fit.h"

#include <stdlib.h>
#include <string.h>

#include "infer/follower.h"
#include "infer/regression.h"

enum { MOST_ROUNDS = 25 };

typedef struct Search {
    const Problem *problem;
    Model model;
    int count;
    int index[MAX_TERMS]; /* of the numbers that are free */
    double *miss;         /* of the model */
    double *spare;        /* room for a list of misses for each free number */
    double cost;          /* the sum of the squares of the misses */
    double caution;
} Search;

/* A value of this number that would matter to the motion. */
static double typical_value(int number, const Excerpt *e)
{
    if (number >= CONSTANTS)
        return (number - CONSTANTS) % WALL_NUMBERS == AT ? e->length : 1;
    switch ((Constant)number) {
    case JERK_X:
    case JERK_Y:
        return e->gain * e->speed / e->length;
    case DRAG:
    case DRAG_X:
    case DRAG_Y:
    case DAMPER:
        return e->gain / e->speed;
    case AIR:
        return e->gain / (e->speed * e->speed);
    case STIFFNESS:
    case SWING:
        return e->gain / e->length;
    case LENGTH:
    case CENTRE_X:
    case CENTRE_Y:
        return e->length;
    case POWER:
    case LAG:
        return 1;
    default:
        return e->gain;
    }
}

static double cost_of(const Problem *problem, const Model *model, double *miss)
{
    problem->list_misses(model, problem->data, miss);
    double sum = 0;
    for (int i = 0; i < problem->count; i++)
        sum += miss[i] * miss[i];
    return isfinite(sum) ? sum : INFINITY;
}

static Regression linearise(const Search *s)
{
    const size_t count = (size_t)s->problem->count;
    double nudge[MAX_TERMS];
    for (int k = 0; k < s->count; k++) {
        Model nudged = s->model;
        nudge[k] = 1e-6 * typical_value(s->index[k], s->problem->excerpt);
        nudged.number[s->index[k]] += nudge[k];
        cost_of(s->problem, &nudged, s->spare + (size_t)k * count);
    }
    Regression regression = {.terms = s->count};
    for (size_t i = 0; i < count; i++) {
        double slope[MAX_TERMS];
        for (int k = 0; k < s->count; k++)
            slope[k] = (s->spare[(size_t)k * count + i] - s->miss[i]) / nudge[k];
        kn_add_equation(&regression, slope, -s->miss[i]);
    }
    return regression;
}

/* Takes one step downhill, if there is one. */
static void improve(Search *s, const Regression *regression)
{
    for (int tries = 0; tries < 5; tries++) {
        double change[MAX_TERMS];
        kn_solve_regression(regression, s->caution, change);
        Model changed = s->model;
        for (int k = 0; k < s->count; k++)
            changed.number[s->index[k]] += change[k];
        const double cost = cost_of(s->problem, &changed, s->spare);
        if (cost <= s->cost) {
            s->model = changed;
            s->cost = cost;
            s->caution /= 100;
            memcpy(s->miss, s->spare, (size_t)s->problem->count * sizeof *s->miss);
            return;
        }
        s->caution = fmax(100 * s->caution, 1e-7);
    }
}

/* What the cost would fall by, if the misses really were linear. */
static double promised_gain(const Regression *regression)
{
    double change[MAX_TERMS];
    kn_solve_regression(regression, 0, change);
    double gain = 0;
    for (int k = 0; k < regression->terms; k++)
        gain += change[k] * regression->moment[k];
    return gain;
}

static void descend(Search *s)
{
    Regression regression = {0};
    for (int round = 0; round < MOST_ROUNDS; round++) {
        regression = linearise(s);
        const double before = s->cost;
        const double promised = promised_gain(&regression);
        improve(s, &regression);
        const double gain = before - s->cost;
        /* It is done when a step gains next to nothing, or gains just what it promised. */
        if (!(gain > 0.01 * before) ||
            (s->cost < s->problem->count && fabs(gain - promised) < 0.01))
            break;
    }
    /* The misses are not independent, so the plain error of the regression would be too hopeful. */
    for (int k = 0; k < s->count; k++)
        s->model.doubt[s->index[k]] = kn_factor_error(&regression, k) * fmax(2, sqrt(s->cost) / 3);
}

Quality kn_minimise(Model *model, Set free_numbers, const Problem *problem)
{
    Search s = {.problem = problem, .model = *model};
    for (int i = 0; i < NUMBERS; i++)
        if (free_numbers & ONLY(i)) {
            s.index[s.count++] = i;
            s.model.doubt[i] = 0;
        }
    s.miss = kn_allocate((size_t)problem->count * (size_t)(s.count + 1) + 1, sizeof *s.miss);
    s.spare = s.miss + problem->count;
    s.cost = cost_of(problem, &s.model, s.miss);
    if (s.count > 0 && isfinite(s.cost))
        descend(&s);
    Quality quality = {isfinite(s.cost) ? 0 : INFINITY, sqrt(s.cost / problem->count)};
    for (int i = 0; i < problem->count; i++)
        quality.worst = fmax(quality.worst, fabs(s.miss[i]));
    free(s.miss);
    *model = s.model;
    return quality;
}

static void list_misses_of_excerpt(const Model *model, const void *data, double *miss)
{
    const Excerpt *excerpt = data;
    for (int i = 0; i < excerpt->count; i++) {
        Follower follower = kn_follower(model, excerpt->track, excerpt->memory);
        kn_start_following(&follower, excerpt->span[i].first);
        while (follower.row < excerpt->span[i].last) {
            kn_follow_row(&follower);
            *miss++ = follower.miss.x;
            *miss++ = follower.miss.y;
        }
    }
}

Quality kn_fit(Model *model, Set free_numbers, const Excerpt *excerpt)
{
    Problem problem = {list_misses_of_excerpt, excerpt, 0, excerpt};
    for (int i = 0; i < excerpt->count; i++)
        problem.count += 2 * (kn_span_rows(excerpt->span[i]) - 2);
    return kn_minimise(model, free_numbers, &problem);
}
