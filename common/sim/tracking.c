#include "sim/tracking.h"

#include "base/box.h"
#include "sim/demo.h"
#include "sim/world.h"

/* Moves one axis of the view by the fraction `rate` of the way to where it is wanted. */
static void ease_axis(double *low, double *high, double wanted_low, double wanted_high, double rate)
{
    const double wanted_half = (wanted_high - wanted_low) / 2;
    const double wanted_middle = wanted_low + wanted_half;
    double half = (*high - *low) / 2;
    double middle = *low + half;
    half = fmax(half + rate * (wanted_half - half), 0.9 * wanted_half);
    middle += rate * (wanted_middle - middle);

    /* However fast the action, the middle 70% of what is wanted stays in view. */
    const double most_lag = half - 0.7 * wanted_half;
    middle = kn_clamp(middle, wanted_middle - most_lag, wanted_middle + most_lag);
    /* Very far from the origin, rounding would leave a narrow view with no width at all. */
    half = fmax(half, 1e-12 * fabs(middle));
    *low = middle - half;
    *high = middle + half;
}

void kn_track_camera(KnWorld *w)
{
    if (!w->demo->camera)
        return;
    const double lag = 0.25 * kn_pace(w); /* a quarter of a real second */
    const double rate = w->set[KN_DT] / (w->set[KN_DT] + lag);
    const KnBox wanted = w->demo->camera(w);
    KnBox *view = &kn_private(w)->view;
    ease_axis(&view->min.x, &view->max.x, wanted.min.x, wanted.max.x, rate);
    ease_axis(&view->min.y, &view->max.y, wanted.min.y, wanted.max.y, rate);
}

KnBox kn_follow(const KnWorld *w)
{
    /* The bodies are kept within this middle share of the view. The rest allows for its lag. */
    const double share = 0.55;

    if (w->count == 0)
        return kn_home_view(w->demo);
    KnBox bodies = {w->body[0].pos, w->body[0].pos};
    for (int i = 1; i < w->count; i++)
        bodies = kn_box_including(bodies, w->body[i].pos);
    const KnBox home = kn_home_view(w->demo);
    const KnVec size = kn_box_size(home);
    const KnVec spread = kn_box_size(bodies);
    const double widening = fmax(1, fmax(spread.x / size.x, spread.y / size.y) / share);
    const KnVec half = kn_scale(size, widening / 2);

    const KnVec reach = kn_scale(half, share);
    const KnBox good_centres = {kn_sub(bodies.max, reach), kn_add(bodies.min, reach)};
    return kn_box_around(kn_box_nearest(good_centres, kn_box_centre(home)), half);
}
