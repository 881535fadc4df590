#include "infer/roll.h"

#include "infer/kinks.h"

/* The stretch of resting rows in which it goes furthest. */
static Span longest_roll(const Movement *motion)
{
    Span longest = {0, -1};
    double furthest = 0;
    for (Span rest = {0, -1}; kn_next_stretch(motion, RESTING, &rest);) {
        const double extent = kn_extent(&motion->track, rest);
        if (extent > furthest && extent > 10 * kn_noise_at(&motion->track, rest.first)) {
            longest = rest;
            furthest = extent;
        }
    }
    return longest;
}

Movement kn_find_roll(const Movement *motion)
{
    const Span span = longest_roll(motion);
    if (kn_span_rows(span) < 2)
        return (Movement){0};
    Track part = motion->track;
    part.row += span.first;
    part.count = kn_span_rows(span);
    Track track = kn_track_copy(&part);
    kn_mark_kinks(&track);
    Movement roll = kn_find_law(&track);
    kn_track_free(&track);
    if (roll.account.model.law != STRAIGHT) {
        kn_playback_free(&roll.account.playback);
        roll.account = (Account){0};
    }
    return roll;
}
