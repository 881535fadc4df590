#include "infer/track.h"

#include <stdlib.h>
#include <string.h>

#include "base/box.h"

KnVec kn_mean_velocity(const Track *track, int from, int to)
{
    const Observation *a = &track->row[from];
    const Observation *b = &track->row[to];
    return kn_scale(kn_sub(b->pos, a->pos), 1 / (b->time - a->time));
}

KnVec kn_mean_acceleration(const Track *track, int row, int reach)
{
    const KnVec before = kn_mean_velocity(track, row - reach, row);
    const KnVec after = kn_mean_velocity(track, row, row + reach);
    const double between = (track->row[row + reach].time - track->row[row - reach].time) / 2;
    return kn_scale(kn_sub(after, before), 1 / between);
}

KnBox kn_bounds(const Track *track, Span span)
{
    KnBox box = {track->row[span.first].pos, track->row[span.first].pos};
    for (int i = span.first; i <= span.last; i++)
        box = kn_box_including(box, track->row[i].pos);
    return box;
}

double kn_extent(const Track *track, Span span)
{
    return kn_length(kn_box_size(kn_bounds(track, span)));
}

double kn_noise_at(const Track *track, int row)
{
    const Observation *s = &track->row[row];
    const double size = fmax(track->size, fmax(fabs(s->pos.x), fabs(s->pos.y)));
    return fmax(s->noise.x, s->noise.y) + track->roundoff * size;
}

int kn_row_of_step(const Track *track, int64_t step)
{
    int low = 0;
    int high = track->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (track->row[middle].step < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Track kn_track_copy(const Track *track)
{
    Track copy = *track;
    copy.row = kn_allocate((size_t)track->count + 1, sizeof *copy.row);
    memcpy(copy.row, track->row, (size_t)track->count * sizeof *copy.row);
    return copy;
}

Track kn_relative_track(const Track *body, const Track *other)
{
    Track relative = kn_track_copy(body);
    relative.count = 0;
    relative.size = fmax(body->size, other->size);
    relative.roundoff = fmax(body->roundoff, other->roundoff);
    for (int i = 0; i < body->count; i++) {
        Observation s = body->row[i];
        const int same = kn_row_of_step(other, s.step);
        if (same == other->count || other->row[same].step != s.step)
            continue;
        s.pos = kn_sub(s.pos, other->row[same].pos);
        s.vel = kn_sub(s.vel, other->row[same].vel);
        s.noise = kn_add(s.noise, other->row[same].noise);
        relative.row[relative.count++] = s;
    }
    return relative;
}

void kn_track_free(Track *track)
{
    free(track->row);
    *track = (Track){0};
}
