/* The sizes of things in demos/fountain.c. The whole fountain grows to suit its discs. Its floor is
 * at y = 0, and every length is a share of half its width. */
#include "fountain.h"

/* The room that a disc takes in the jet, along it and across it. */
static double spacing(const KnWorld *w)
{
    return 2.4 * w->set[RADIUS];
}

/* v^2 = HEAD g half_width, so the jet has the same shape at any size. */
#define HEAD 1.9

double half_width(const KnWorld *w)
{
    /* A loose heap is 70% discs, and should be a seventh as deep as it is wide. */
    const double heap = w->set[COUNT] * KN_PI * w->set[RADIUS] * w->set[RADIUS] / 0.7;
    /* The flow is the jet's speed times its width, which should be under a tenth of half_width. */
    const double flow = w->set[RATE] * spacing(w) * spacing(w);
    const double for_the_jet = same_everywhere(cbrt(100 * flow * flow / (HEAD * GRAVITY)));
    return fmax(fmax(sqrt(7 * heap) / 2, for_the_jet), 30 * w->set[RADIUS]);
}

double rim_height(const KnWorld *w)
{
    return 0.54 * w->contacts.box.max.x;
}

double spoon_radius(const KnWorld *w)
{
    return 0.16 * w->contacts.box.max.x;
}

double jet_speed(const KnWorld *w)
{
    return sqrt(HEAD * GRAVITY * w->contacts.box.max.x);
}

/* Discs leave side by side, in as many lanes as the rate needs. */
static int lanes(const KnWorld *w)
{
    return (int)ceil(w->set[RATE] * spacing(w) / jet_speed(w));
}

double jet_width(const KnWorld *w)
{
    return lanes(w) * spacing(w);
}

KnVec nozzle(const KnWorld *w)
{
    return kn_scale(kn_vec(-0.82, 0.66), w->contacts.box.max.x);
}

KnVec outlet(const KnWorld *w, int64_t disc)
{
    const State *state = kn_read_state(w);
    const double across = ((double)(disc % lanes(w)) + 0.5) * spacing(w) - jet_width(w) / 2;
    return kn_add(nozzle(w), kn_polar(across, state->aim + KN_PI / 2));
}

KnSegment ledge(const KnWorld *w, int index)
{
    static const KnVec ends[LEDGES][2] = {
        {{0.2, 1.2}, {0.44, 1.03}}, {{0.86, 0.9}, {0.61, 0.66}}, {{0.34, 0.86}, {0.06, 0.65}}};
    const double size = w->contacts.box.max.x;
    return (KnSegment){kn_scale(ends[index][0], size), kn_scale(ends[index][1], size),
                       .friction = w->set[FRICTION]};
}
