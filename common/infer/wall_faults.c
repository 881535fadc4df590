#include "infer/wall_faults.h"

#include <stdlib.h>

enum { STUCK_STEPS = 5 }; /* this many reversals in a row are no accident */

typedef struct WallCase {
    const Track *track;
    const Account *account;
    int index;
    Wall wall;
} WallCase;

static double depth_at(const WallCase *c, int row)
{
    return c->wall.side * kn_along(c->track->row[row].pos, c->wall.axis);
}

/* The row at which the model, which plays the table there, starts to bounce at every step. */
static int find_stick(const WallCase *c)
{
    if ((c->account->rules[c->index] & ~FLIPS) || c->wall.rule == FLIP_AHEAD)
        return -1;
    const Playback *playback = &c->account->playback;
    int start = -1;
    for (int i = 0; i < playback->incidents.count; i++) {
        const Incident *bounce = &playback->incidents.item[i];
        if (bounce->kind != BOUNCE || bounce->wall != c->index)
            continue;
        const double ticks = c->track->row[bounce->row].time - c->track->row[bounce->row - 1].time;
        if (start < 0 || bounce->streak <= ticks * c->account->model.substeps)
            start = bounce->row - 1;
        const KnBox box = bounce->streak >= STUCK_STEPS
                              ? kn_bounds(c->track, (Span){start, bounce->row})
                              : (KnBox){0};
        if (kn_along(kn_sub(box.max, box.min), c->wall.axis) > 10 * kn_noise_at(c->track, start))
            return start;
    }
    return -1;
}

/* A body that misses the end of a ledge or a bat also goes past a wall. It is a fault only if the
 * body had bounced near there, or if it leapt over the depth at which a floor acts. */
static bool is_hole(const WallCase *c, const Incident *passage)
{
    const Playback *playback = &c->account->playback;
    const int across = 1 - c->wall.axis;
    const int row = passage->row - (kn_acts_late(c->wall.rule) ? 1 : 0);
    const double place = kn_along(c->track->row[row].pos, across);
    const double noise = kn_noise_at(c->track, row);
    bool has_before = false;
    bool has_after = false;
    double deepest = -INFINITY;
    for (const Incident *bounce = playback->incidents.item; bounce < passage; bounce++) {
        if (bounce->kind != BOUNCE || bounce->wall != c->index)
            continue;
        const double other = kn_along(c->track->row[bounce->row].pos, across);
        has_before = has_before || other <= place + noise;
        has_after = has_after || other >= place - noise;
        deepest = fmax(deepest, fmax(depth_at(c, bounce->row - 1), depth_at(c, bounce->row)));
    }
    const bool leapt = kn_is_floor(&c->account->model, c->index) && isfinite(deepest) &&
                       depth_at(c, row - 1) < deepest && depth_at(c, row) > deepest + noise;
    return (has_before && has_after) || leapt;
}

/* The row at which it goes through the wall, and flies on to the end of the table. */
static int find_fall(const WallCase *c)
{
    const Playback *playback = &c->account->playback;
    const Incident *passage = NULL;
    for (int i = 0; i < playback->incidents.count; i++)
        if (playback->incidents.item[i].kind == PASSAGE &&
            playback->incidents.item[i].wall == c->index)
            passage = &playback->incidents.item[i];
    if (!passage || passage->row < 3 || !is_hole(c, passage))
        return -1;
    for (int row = passage->row + 1; row < c->track->count; row++)
        if (depth_at(c, row) <= depth_at(c, row - 1) - 2 * kn_noise_at(c->track, row) ||
            playback->row[row].coverage == RESTING)
            return -1;
    int row = passage->row;
    while (row > 0 && depth_at(c, row - 1) > playback->trigger[c->index].bounces_at)
        row--;
    return row;
}

typedef struct Hop {
    int row; /* at which it lands */
    double height;
} Hop;
typedef KN_LIST(Hop) Hops;

static Hops list_hops(const WallCase *c)
{
    Hops hops = {0};
    bool is_rising = true;
    double top = depth_at(c, 0);
    double bottom = top;
    for (int row = 1; row < c->track->count; row++) {
        const double depth = depth_at(c, row);
        const double noise = 3 * kn_noise_at(c->track, row);
        if (is_rising && depth > top + noise) {
            is_rising = false;
            bottom = depth;
        } else if (!is_rising && depth < bottom - noise) {
            KN_APPEND(hops, ((Hop){row - 1, bottom - top}));
            is_rising = true;
            top = depth;
        }
        top = is_rising ? fmin(top, depth) : top;
        bottom = is_rising ? bottom : fmax(bottom, depth);
    }
    return hops;
}

static double mean_height(const Hop *hop, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += hop[i].height;
    return sum / count;
}

/* Each bounce should leave restitution^2 of the height. This is the height of the last hops, if
 * they have stopped shrinking and go on to the end of the table. Otherwise it is 0. */
static double lasting_height(const Hops *hops, double restitution, int rows)
{
    const int fewest = (int)kn_clamp(ceil(log(0.3) / (2 * log(restitution))), 3, 1e6);
    for (int count = fewest; count <= 4 * fewest && 2 * count <= hops->count; count *= 2) {
        const Hop *later = hops->item + hops->count - count;
        const int period = (later[count - 1].row - later[-count].row) / (2 * count - 1) + 1;
        const double height = mean_height(later, count);
        if (height > 0.85 * mean_height(later - count, count) &&
            rows - later[count - 1].row < 4 * period)
            return height;
    }
    return 0;
}

static int find_endless_hops(const WallCase *c, double *height)
{
    const Model *model = &c->account->model;
    const int number = kn_wall_number(c->index, RESTITUTION);
    const double restitution =
        model->number[number] + model->doubt[number] + c->account->spread[number];
    if (!kn_is_floor(model, c->index) || !(restitution < 0.99))
        return -1;
    const Hops hops = list_hops(c);
    if (hops.count == 0)
        return -1;
    *height = lasting_height(&hops, restitution, c->track->count);
    int first = hops.count;
    while (first > 0 && hops.item[first - 1].height < 2 * *height)
        first--;
    /* Hops that were never higher may be driven on purpose. */
    const int row = first > 0 && first + 5 < hops.count ? hops.item[first].row : -1;
    free(hops.item);
    return row;
}

void kn_find_wall_faults(const Movement *motion, int body, Symptoms *symptoms)
{
    const Model *model = &motion->account.model;
    for (int i = 0; i < model->wall_count; i++) {
        const WallCase c = {&motion->track, &motion->account, i, model->wall[i]};
        const bool only_inward = !(motion->account.rules[i] & ~INWARD_FLIPS);
        Symptom symptom = {only_inward ? SINKS : STICKS, body, .other = kn_wall_id(c.wall)};
        int row = find_stick(&c);
        if (row < 0) {
            symptom.fault = FALLS_THROUGH;
            row = find_fall(&c);
        }
        if (row < 0) {
            symptom.fault = NEVER_RESTS;
            row = find_endless_hops(&c, &symptom.amount);
        }
        if (row >= 0) {
            symptom.step = motion->track.row[row].step;
            KN_APPEND(*symptoms, symptom);
        }
    }
}
