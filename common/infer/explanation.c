#include "infer/explanation.h"

#include <stdlib.h>

#include "base/sort.h"
#include "infer/energy_faults.h"
#include "infer/kinks.h"
#include "infer/wall_faults.h"
#include "infer/zigzag.h"

enum { ANGLE_COLUMN = FIRST_BODY_COLUMN + COLUMNS_PER_BODY * KN_MAX_BODIES };

const char *kn_explained_columns(void)
{
    static char names[24 * KN_MAX_BODIES];
    if (!*names) {
        kn_append(names, sizeof names, "step|t");
        for (int n = 1; n <= KN_MAX_BODIES; n++)
            kn_append(names, sizeof names, "|x%d|y%d|vx%d|vy%d", n, n, n, n);
        kn_append(names, sizeof names, "|angle");
    }
    return names;
}

static double share_of(const Movement *motion)
{
    return motion->account.playback.share;
}

/* If t is uneven, their steps may be too. That reading is kept if it plays better. */
static void try_uneven_steps(BodyStory *story, const Table *table, BodyColumns columns)
{
    Track track = kn_track_from_table(table, columns, BY_CLOCK, &story->broken_step);
    kn_mark_kinks(&track);
    Movement motion = kn_find_law(&track);
    kn_track_free(&track);
    const bool is_better = share_of(&motion) > share_of(&story->motion) + 0.03 ||
                           (share_of(&motion) > 0 && 2 * motion.account.playback.surprises <
                                                         story->motion.account.playback.surprises);
    kn_motion_free(is_better ? &story->motion : &motion);
    if (is_better)
        story->motion = motion;
}

/* How nearly one body's acceleration, as the other sees it, lies along the line between them. */
static double alignment(const Track *body, const Track *other)
{
    Track relative = kn_relative_track(body, other);
    const int reach = 1 + relative.count / 400;
    double along = 0;
    double total = 0;
    for (int i = reach; i + reach < relative.count; i += reach) {
        const KnVec a = kn_mean_acceleration(&relative, i, reach);
        along += fabs(kn_dot(a, kn_unit(relative.row[i].pos)));
        total += kn_length(a);
    }
    kn_track_free(&relative);
    return total > 0 ? along / total : 0;
}

/* A moon follows no law of its own, but it may follow one round its planet. */
static void try_other_bodies(Explanation *e, int index)
{
    BodyStory *story = &e->body[index];
    int about = NOBODY;
    double best = 0.9;
    for (int i = 0; i < e->count; i++) {
        const double score = i == index ? 0 : alignment(&story->track, &e->body[i].track);
        if (score > best) {
            best = score;
            about = i;
        }
    }
    if (about == NOBODY)
        return;
    Track relative = kn_relative_track(&story->track, &e->body[about].track);
    kn_mark_kinks(&relative);
    Movement motion = kn_find_law(&relative);
    const Model *model = &motion.account.model;
    const KnVec centre = motion.is_on_circle ? motion.circle.centre : kn_model_centre(model);
    const bool goes_round = (model->law == STEADY_TURN || kn_force_depends_on_place(model->law)) &&
                            kn_length(centre) < 0.02 * kn_length(relative.row[0].pos);
    kn_track_free(&relative);
    kn_motion_free(goes_round ? &story->motion : &motion);
    if (goes_round) {
        story->motion = motion;
        story->about = about;
    }
}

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
    if (model->law == CENTRAL && fabs(c[POWER] - 2) > doubt + 0.05)
        add_symptom(e, NOT_INVERSE_SQUARE, body, first.flight.first, c[POWER]);

    /* A program that keeps a velocity is likelier to have a force too. */
    if (model->law == STEADY_TURN && (isnan(start->vel.x) || model->wall_count > 0))
        add_symptom(e, NO_DYNAMICS, body, first.flight.first, 0);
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
    const int row = kn_find_zigzag(&story->track, AT_FULL_SPEED).row;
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
    const int same = kn_row_of_step(&story->motion.track, story->track.row[row + 5].step);
    if (!playback->row || same == story->motion.track.count ||
        playback->row[same].coverage != PLAYED)
        KN_APPEND(e->symptoms, ((Symptom){STICKS, body, step, -1, 0}));
}

static void find_faults(Explanation *e)
{
    for (int i = 0; i < e->count; i++) {
        const BodyStory *story = &e->body[i];
        if (story->motion.account.model.law != UNKNOWN_LAW) {
            kn_find_wall_faults(&story->motion, i, &e->symptoms);
            kn_find_energy_faults(&story->motion, i, &e->symptoms);
            find_law_faults(e, i);
        }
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

/* A step that is far too long makes every swing some times wider than the last. The track is cut
 * off where that has run away, since its start is then all that can be played. */
static void cut_off_explosion(BodyStory *story)
{
    enum { ROWS = 2 * SHORTEST_FLIGHT };
    Track *track = &story->track;
    int growths = 0;
    double extent = 0;
    for (int row = 0; row + ROWS < track->count; row += ROWS) {
        const double wider = kn_extent(track, (Span){row, row + ROWS});
        growths = extent > 0 && wider > 4 * extent ? growths + 1 : 0;
        extent = wider;
        if (growths == 5) {
            track->count = row - 3 * ROWS;
            track->size = kn_extent(track, (Span){0, ROWS});
            story->broken_step = track->row[track->count].step;
        }
    }
}

static BodyColumns columns_of(const Table *table, int body, int angle)
{
    BodyColumns columns = kn_body_columns(table, body);
    columns.angle = body == 0 && angle >= 0 ? kn_table_find(table, angle) : -1;
    return columns;
}

static void read_bodies(Explanation *e, const Table *table, int bodies, int angle)
{
    Track *tracks = kn_allocate((size_t)bodies, sizeof *tracks);
    for (int n = 0; n < bodies; n++) {
        const BodyColumns columns = columns_of(table, n, angle);
        if (columns.pos[0] < 0 && columns.pos[1] < 0 && columns.angle < 0)
            continue;
        BodyStory *story = &e->body[e->count];
        *story = (BodyStory){.number = n + 1, .about = NOBODY};
        story->track = kn_track_from_table(table, columns, BY_ROWS, &story->broken_step);
        cut_off_explosion(story);
        kn_mark_kinks(&story->track);
        tracks[e->count++] = story->track;
    }
    for (int a = 0; a < e->count; a++)
        for (int b = 0; b < a; b++)
            kn_mark_collisions(tracks, a, b);
    free(tracks);
}

Explanation kn_explain_table(const Table *table, int bodies, int angle)
{
    Explanation e = {.has_t = kn_table_find(table, T_COLUMN) >= 0,
                     .body = kn_allocate((size_t)bodies, sizeof *e.body)};
    read_bodies(&e, table, bodies, angle);
    const bool is_uneven = kn_has_uneven_clock(table);
    for (int i = 0; i < e.count; i++) {
        BodyStory *story = &e.body[i];
        story->is_still = story->track.count > 1 &&
                          kn_extent(&story->track, (Span){0, story->track.count - 1}) == 0;
        story->motion = kn_find_law(&story->track);
        if (is_uneven)
            try_uneven_steps(story, table, columns_of(table, story->number - 1, angle));
        if (story->motion.account.model.law == UNKNOWN_LAW && !story->is_still)
            try_other_bodies(&e, i);
    }
    find_faults(&e);
    return e;
}

Explanation kn_explain_any_table(const Table *table)
{
    return kn_explain_table(table, KN_MAX_BODIES, ANGLE_COLUMN);
}

void kn_explanation_free(Explanation *explanation)
{
    for (int i = 0; i < explanation->count; i++) {
        kn_track_free(&explanation->body[i].track);
        kn_motion_free(&explanation->body[i].motion);
    }
    free(explanation->body);
    free(explanation->symptoms.item);
    *explanation = (Explanation){0};
}

int kn_count_laws(const Explanation *explanation)
{
    int count = 0;
    for (int i = 0; i < explanation->count; i++)
        count += explanation->body[i].motion.account.model.law != UNKNOWN_LAW;
    return count;
}

bool kn_has_faults(const Explanation *explanation)
{
    for (int i = 0; i < explanation->symptoms.count; i++)
        if (!kn_may_be_meant(explanation->symptoms.item[i].fault))
            return true;
    return false;
}
