#include "infer/play.h"

#include <stdlib.h>
#include <string.h>

#include "infer/follower.h"
#include "infer/kinks.h"
#include "infer/rest.h"

typedef struct Performance {
    Follower follower;
    Playback playback;
    int rows;
} Performance;

static void add_incident(Performance *p, Incident incident)
{
    KN_APPEND(p->playback.incidents, incident);
}

static void record_row(Performance *p)
{
    const Follower *f = &p->follower;
    const Model *model = f->model;
    State state = f->state;

    /* A first-order method's velocity is half a step early or late. */
    const double early = (kn_method_lead(model->method) - 0.5) / model->substeps;
    if (early != 0) {
        const KnVec a = kn_model_acceleration(model, state, f->track->row[f->row].time);
        state.vel = kn_add_scaled(state.vel, a, early);
    }
    p->playback.row[f->row] =
        (PlayedRow){UNEXPLAINED, f->predicted, state,
                    sqrt(fabs(f->covariance[2][2] + f->covariance[3][3])), false};
}

static void record_bounces(Performance *p)
{
    const Follower *f = &p->follower;
    for (int i = 0; i < f->model->wall_count; i++)
        if (f->bounced & ONLY(i)) {
            add_incident(p, (Incident){BOUNCE, f->row, i, f->trigger[i].streak});
            p->playback.trigger[i] = f->trigger[i];
        }
}

static void start_at(Performance *p, int row)
{
    Follower *f = &p->follower;
    kn_start_following(f, row);
    for (int i = 0; i < f->model->wall_count; i++) {
        const Wall *wall = &f->model->wall[i];
        const double depth = wall->side * kn_along(f->state.pos, wall->axis);
        const bool is_stuck = f->trigger[i].streak > 1;
        f->trigger[i].is_passed = !is_stuck && depth > f->trigger[i].bounces_at + 2 * wall->leeway;
    }
    record_row(p);
    p->playback.row[row] = p->playback.row[row + 1];
    p->playback.row[row].is_fresh_start = true;
    p->playback.row[row].predicted = p->playback.row[row].state.pos = f->track->row[row].pos;
}

/* A bounce has missed. Would the row fit if that wall were not there? */
static bool try_passing(Performance *p, const Follower *before)
{
    for (int i = 0; i < before->model->wall_count; i++) {
        if (!(p->follower.bounced & ONLY(i)))
            continue;
        Follower through = *before;
        through.trigger[i].is_passed = true;
        Follower ahead = through;
        bool fits = true;
        for (int n = 0; n < 3 && fits && ahead.row + 1 < p->rows; n++)
            fits = kn_follow_row(&ahead) <= LARGEST_MISS;
        if (fits) {
            kn_follow_row(&through);
            p->follower = through;
            add_incident(p, (Incident){.kind = PASSAGE, .row = through.row, .wall = i});
            return true;
        }
    }
    return false;
}

static bool can_go_on(const Performance *p, int row)
{
    const Observation *seen = p->follower.track->row;
    return row + 1 < p->rows && p->playback.row[row + 1].coverage != RESTING &&
           seen[row + 1].time - seen[row].time <= LONGEST_STRIDE;
}

static bool is_about_to_rest(const Performance *p, int row)
{
    for (int i = row; i < row + 3 && i < p->rows; i++)
        if (p->playback.row[i].coverage == RESTING)
            return true;
    return false;
}

/* Follows until the model misses, and returns the first row that it has not played. */
static int play_stretch(Performance *p, int first)
{
    Follower *f = &p->follower;
    const int incidents_before = p->playback.incidents.count;
    start_at(p, first);
    double miss = 0;
    while (can_go_on(p, f->row)) {
        const Follower before = *f;
        miss = kn_follow_row(f);
        if (miss > LARGEST_MISS && !try_passing(p, &before)) {
            *f = before;
            break;
        }
        miss = 0;
        record_row(p);
        record_bounces(p);
    }
    const int end = f->row + 1;
    const bool is_long = end - first >= SHORTEST_FLIGHT;
    for (int i = first; i < end && is_long; i++)
        p->playback.row[i].coverage = PLAYED;
    if (!is_long)
        p->playback.incidents.count = incidents_before;
    if (miss > 0 && !is_about_to_rest(p, end)) {
        const bool is_sudden = miss > 3 * LARGEST_MISS || kn_is_near_kink(f->track, end, 1);
        if (is_long)
            add_incident(p, (Incident){.kind = is_sudden ? JOLT : DRIFT, .row = end});
        p->playback.surprises++;
    }
    return end;
}

/* A stretch that ends in a drift does not count, since any law fits a short enough stretch. */
static double share_played(const Playback *playback, const Track *track, int rows)
{
    double total = 0;
    double played = 0;
    double stretch = 0;
    int next = 0;
    for (int i = 1; i < rows; i++) {
        bool is_jolt = false;
        for (; next < playback->incidents.count && playback->incidents.item[next].row <= i;
             next++) {
            const IncidentKind kind = playback->incidents.item[next].kind;
            played -= kind == DRIFT ? stretch : 0;
            stretch = kind == PASSAGE ? stretch : 0;
            is_jolt = kind == JOLT;
        }
        const RowCoverage coverage = playback->row[i].coverage;
        const bool is_put_back = coverage == UNEXPLAINED && kn_is_jump(track, i);
        if (is_jolt || is_put_back || coverage == RESTING ||
            playback->row[i - 1].coverage == RESTING)
            continue;
        const double moved = kn_length(kn_sub(track->row[i].pos, track->row[i - 1].pos));
        total += moved;
        played += coverage == PLAYED ? moved : 0;
        stretch = coverage == PLAYED ? stretch + moved : 0;
    }
    return total > 0 ? played / total : 0;
}

Playback kn_play(const Model *model, const Track *track, int memory, int rows, int patience)
{
    Performance p = {kn_follower(model, track, memory), .rows = rows};
    memcpy(p.playback.trigger, p.follower.trigger, sizeof p.playback.trigger);
    p.playback.row = kn_allocate((size_t)rows, sizeof *p.playback.row);
    bool *is_resting = kn_allocate((size_t)rows, sizeof *is_resting);
    const bool rests_make_sense = kn_mark_rests(model, track, rows, is_resting);
    for (int row = 0; row < rows; row++)
        p.playback.row[row].coverage = is_resting[row] ? RESTING : UNEXPLAINED;
    free(is_resting);
    for (int row = 0; row < rows && rests_make_sense && p.playback.surprises <= patience;) {
        if (p.playback.row[row].coverage != RESTING && can_go_on(&p, row))
            row = play_stretch(&p, row);
        else
            row++;
    }

    p.playback.share = share_played(&p.playback, track, rows);
    return p.playback;
}

void kn_playback_free(Playback *playback)
{
    free(playback->row);
    free(playback->incidents.item);
    *playback = (Playback){0};
}

bool kn_next_flight(const Playback *playback, int rows, FlightCursor *cursor)
{
    int first = cursor->next_row;
    while (first < rows && playback->row[first].coverage != PLAYED)
        first++;
    if (first >= rows)
        return false;
    while (cursor->next_incident < playback->incidents.count &&
           playback->incidents.item[cursor->next_incident].row <= first)
        cursor->next_incident++;
    const int end = cursor->next_incident < playback->incidents.count
                        ? playback->incidents.item[cursor->next_incident].row
                        : rows;
    int last = first;
    while (last + 1 < end && playback->row[last + 1].coverage == PLAYED &&
           !playback->row[last + 1].is_fresh_start)
        last++;
    cursor->flight = (Span){first, last};
    cursor->next_row = last + 1;
    return true;
}
