#include "infer/explanation.h"

#include <stdlib.h>

#include "infer/faults.h"
#include "infer/kinks.h"
#include "infer/roll.h"

const char *kn_explained_columns(void)
{
    static char names[24 * KN_MAX_BODIES];
    if (!*names) {
        kn_append(names, sizeof names, "step|t");
        for (int n = 1; n <= KN_MAX_BODIES; n++)
            kn_append(names, sizeof names, "|x%d|y%d|vx%d|vy%d", n, n, n, n);
        kn_append(names, sizeof names, "|angle|omega|v|input");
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

/* How nearly one body's acceleration, as the other sees it, lies along the line between them. It is
 * 0 if nearly all of that is the other's own, since a sun does not go round its planet. */
static double alignment(const Track *body, const Track *other)
{
    Track relative = kn_relative_track(body, other);
    const int reach = 1 + relative.count / 400;
    double along = 0;
    double total = 0;
    double own = 0;
    for (int i = reach; i + reach < relative.count; i += reach) {
        const KnVec a = kn_mean_acceleration(&relative, i, reach);
        along += fabs(kn_dot(a, kn_unit(relative.row[i].pos)));
        total += kn_length(a);
        own += kn_length(
            kn_mean_acceleration(body, kn_row_of_step(body, relative.row[i].step), reach));
    }
    kn_track_free(&relative);
    return total > 0 && own > 0.1 * total ? along / total : 0;
}

/* A moon follows no law of its own, but it may follow one round its planet. Its path can also look
 * just like that of a weight on a band, and then only a plain circle is more convincing. */
static void try_other_bodies(Explanation *e, int index)
{
    BodyStory *story = &e->body[index];
    int about = NOBODY;
    double best = 0.9;
    for (int i = 0; i < e->count; i++) {
        const bool adds_nothing =
            e->body[i].is_still && story->motion.account.model.law != UNKNOWN_LAW;
        const double score =
            i == index || adds_nothing ? 0 : alignment(&story->track, &e->body[i].track);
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
    const Law own = story->motion.account.model.law;
    const bool is_better = own == UNKNOWN_LAW ? kn_force_depends_on_place(model->law)
                                              : own == CENTRAL && model->law == CENTRAL;
    const bool goes_round = (model->law == STEADY_TURN || is_better) &&
                            kn_length(centre) < 0.02 * kn_length(relative.row[0].pos);
    kn_track_free(&relative);
    kn_motion_free(goes_round ? &story->motion : &motion);
    if (goes_round) {
        story->motion = motion;
        story->about = about;
    }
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

static BodyColumns columns_of(const Table *table, int body, bool has_extras)
{
    BodyColumns columns = kn_body_columns(table, body);
    if (has_extras)
        columns.input = kn_table_find(table, INPUT_COLUMN);
    if (has_extras && body == 0) {
        const bool has_place = columns.pos[0] >= 0 || columns.pos[1] >= 0;
        columns.angle = kn_table_find(table, ANGLE_COLUMN);
        columns.rate = kn_table_find(table, has_place ? V_COLUMN : OMEGA_COLUMN);
    }
    return columns;
}

static void read_bodies(Explanation *e, const Table *table, int bodies, bool has_extras)
{
    Track *tracks = kn_allocate((size_t)bodies, sizeof *tracks);
    for (int n = 0; n < bodies; n++) {
        const BodyColumns columns = columns_of(table, n, has_extras);
        if (columns.pos[0] < 0 && columns.pos[1] < 0 && columns.angle < 0)
            continue;
        BodyStory *story = &e->body[e->count];
        *story = (BodyStory){.number = n + 1, .about = NOBODY};
        story->track = kn_track_from_table(table, columns, BY_ROWS, &story->broken_step);
        if (story->track.count == 0 && story->broken_step < 0) { /* its columns are empty */
            kn_track_free(&story->track);
            continue;
        }
        cut_off_explosion(story);
        kn_mark_kinks(&story->track);
        story->is_still = story->track.count > 1 &&
                          kn_extent(&story->track, (Span){0, story->track.count - 1}) == 0;
        tracks[e->count++] = story->track;
    }
    for (int a = 0; a < e->count; a++)
        for (int b = 0; b < a; b++)
            kn_mark_collisions(tracks, a, b);
    free(tracks);
}

Explanation kn_explain_table(const Table *table, int bodies)
{
    const bool has_extras = bodies == ANY_BODIES;
    bodies = has_extras ? KN_MAX_BODIES : bodies;
    Explanation e = {.has_t = kn_table_find(table, T_COLUMN) >= 0,
                     .body = kn_allocate((size_t)bodies, sizeof *e.body)};
    read_bodies(&e, table, bodies, has_extras);
    const bool is_uneven = kn_has_uneven_clock(table);
    for (int i = 0; i < e.count; i++) {
        BodyStory *story = &e.body[i];
        story->motion = kn_find_law(&story->track);
        if (is_uneven)
            try_uneven_steps(story, table, columns_of(table, story->number - 1, has_extras));
        const Law law = story->motion.account.model.law;
        if ((law == UNKNOWN_LAW || law == SPRING || law == CENTRAL) && !story->is_still)
            try_other_bodies(&e, i);
        story->roll = kn_find_roll(&story->motion);
    }
    kn_find_faults(&e);
    return e;
}

void kn_explanation_free(Explanation *explanation)
{
    for (int i = 0; i < explanation->count; i++) {
        kn_track_free(&explanation->body[i].track);
        kn_motion_free(&explanation->body[i].motion);
        kn_motion_free(&explanation->body[i].roll);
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
