#include "infer/circle.h"

#include "infer/regression.h"

static KnVec mean_place(const Track *track)
{
    KnVec mean = {0};
    for (int i = 0; i < track->count; i++)
        mean = kn_add_scaled(mean, track->row[i].pos, 1.0 / track->count);
    return mean;
}

/* |p - c|^2 = r^2 is the same as |p|^2 = 2 p.c + (r^2 - |c|^2), which is linear in c and in the
 * last bracket. */
static FittedCircle nearest_circle(const Track *track, KnVec origin)
{
    Regression regression = {.terms = 3};
    for (int i = 0; i < track->count; i++) {
        const KnVec p = kn_sub(track->row[i].pos, origin);
        kn_add_equation(&regression, (const double[]){2 * p.x, 2 * p.y, 1}, kn_dot(p, p));
    }
    double factor[MAX_TERMS];
    kn_solve_regression(&regression, 0, factor);
    const KnVec centre = kn_vec(factor[0], factor[1]);
    const double radius = sqrt(factor[2] + kn_dot(centre, centre));
    const double error = hypot(kn_factor_error(&regression, 0), kn_factor_error(&regression, 1));
    return (FittedCircle){kn_add(origin, centre), radius, atan2(-centre.y, -centre.x),
                          2 * radius * kn_noise_at(track, 0) * error *
                              fmax(2, sqrt(track->count) / 6)};
}

bool kn_find_circle(const Track *track, FittedCircle *circle)
{
    if (!track->has_axis[0] || !track->has_axis[1])
        return false;
    *circle = nearest_circle(track, mean_place(track));
    for (int i = 0; i < track->count; i++) {
        const double r = kn_length(kn_sub(track->row[i].pos, circle->centre));
        if (!(fabs(r - circle->radius) < 3 * kn_noise_at(track, i)))
            return false;
    }
    /* An arc of length s bulges by s^2 / 8 r. */
    const double chord = kn_extent(track, (Span){0, track->count - 1});
    return chord * chord / (8 * circle->radius) > 20 * kn_noise_at(track, 0);
}

Track kn_unroll(const Track *track, const FittedCircle *circle)
{
    Track arc = kn_track_copy(track);
    arc.has_axis[1] = false;
    arc.size = track->size + 2 * KN_PI * circle->radius;
    double angle = 0;
    for (int i = 0; i < track->count; i++) {
        Observation *s = &arc.row[i];
        const KnVec out = kn_sub(s->pos, circle->centre);
        angle += remainder(atan2(out.y, out.x) - circle->zero - angle, 2 * KN_PI);
        const double noise = kn_length(s->noise);
        s->pos = kn_vec(circle->radius * angle, 0);
        s->vel = kn_vec(kn_cross(kn_unit(out), s->vel), NAN);
        s->noise = kn_vec(noise, noise);
    }
    return arc;
}

KnVec kn_place_on_circle(const FittedCircle *circle, double arc)
{
    return kn_add(circle->centre, kn_polar(circle->radius, circle->zero + arc / circle->radius));
}
