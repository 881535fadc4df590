/* A camera that leaves the view alone until a body nears its edge. */
#include "draw/camera.h"
#include "sim/world.h"

/* The middle share of the view that bodies are kept in. The rest covers the view's lag. */
static const double share = 0.55;

KnBox kn_follow(const KnWorld *w)
{
    KnBox all = {w->body[0].pos, w->body[0].pos};
    for (int i = 1; i < w->count; i++) {
        const KnVec p = w->body[i].pos;
        all = (KnBox){{fmin(all.min.x, p.x), fmin(all.min.y, p.y)},
                      {fmax(all.max.x, p.x), fmax(all.max.y, p.y)}};
    }
    const KnVec home = kn_box_size(kn_home_view());
    const KnVec spread = kn_box_size(all);
    const double widen = fmax(1, fmax(spread.x / home.x, spread.y / home.y) / share);
    const KnVec half = kn_scale(home, widen / 2);
    const KnVec reach = kn_scale(half, share);
    const KnVec centre = kn_box_centre(kn_home_view());
    return kn_box_around(kn_vec(kn_clamp(centre.x, all.max.x - reach.x, all.min.x + reach.x),
                                kn_clamp(centre.y, all.max.y - reach.y, all.min.y + reach.y)),
                         half);
}
