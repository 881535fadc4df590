/* The ground of demos/lander.c, and the rules of a landing. */
#include "lander.h"

/* The ground is level round x = 0, for the pad, and gets rougher away from it. */
KnVec ground_corner(const KnWorld *w, double number)
{
    const double x = number * STRIDE;
    const double roughness = kn_clamp((fabs(x) - PAD) / 30, 0, 1);
    const double seed = w->set[KN_SEED];
    return kn_vec(x,
                  roughness * (3 + 11 * kn_noise(seed, x / 37) + 3 * kn_noise(seed + 1, x / 11)));
}

/* The ground has no end, so only the part within reach is named. */
void constraints(const KnWorld *w, KnConstraints *all)
{
    const double under = floor(w->body[0].pos.x / STRIDE);
    for (int i = -2; i <= 2; i++)
        kn_segment(all, (KnSegment){.from = ground_corner(w, under + i),
                                    .to = ground_corner(w, under + i + 1),
                                    .friction = 1.5});
}

void touch_down(KnWorld *w, KnImpact hit)
{
    Lander *lander = kn_state(w);
    if (lander->outcome != FLYING)
        return;
    lander->touched = hit.t;
    lander->touch_speed =
        kn_length(kn_add_scaled(w->body[0].vel, hit.impulse, -1 / w->body[0].mass));
    const bool is_upright = cos(lander->tilt) >= cos(SAFE_TILT * KN_DEGREE);
    lander->outcome = is_upright && lander->touch_speed <= SAFE_SPEED ? LANDED : CRASHED;
    if (lander->outcome == LANDED)
        lander->tilt = 0;
}
