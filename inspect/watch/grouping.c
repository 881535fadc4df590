/* A car is a body, two wheels and a window. Parts that stay together are one thing. */
#include <float.h>
#include <stdlib.h>

#include "watch/parts.h"

/* The parts of one body are drawn close together, so a part looks back only this far. */
enum { MOST_NEIGHBOURS = 200 };

/* What holds in every frame that shows both parts. */
typedef struct Bond {
    bool touch;
    bool one_is_inside;
    bool same_distance;
    bool same_origin;
} Bond;

static Bond bond_between(const Track *a, const Track *b)
{
    const double larger = fmaxf(a->most_radius, b->most_radius);
    const double smaller = fminf(a->most_radius, b->most_radius);
    /* A speck before a backdrop that scrolls is no part of it. */
    Bond bond = {true, smaller < 0.8 * larger && smaller > 0.1 * larger, true, true};
    double usual = NAN;
    int frames = 0;
    /* Bodies often start together, so the last frames tell them apart soonest. */
    for (int frame = a->last; frame >= a->first && (bond.touch || bond.same_origin) &&
                              (bond.same_distance || bond.one_is_inside);
         frame--) {
        const Place *p = kn_place_in(a, frame);
        const Place *q = kn_place_in(b, frame);
        if (!p || !q)
            continue;
        const double distance = kn_point_distance(p->centre, q->centre);
        if (frames++ == 0)
            usual = distance;
        const double rounding = 4 * FLT_EPSILON * (kn_point_length(p->centre) + usual);
        bond.touch &= distance <= 1.05 * (larger + smaller) + rounding;
        bond.one_is_inside &= distance <= larger + rounding;
        bond.same_distance &= fabs(distance - usual) <= 0.02 * larger + rounding;
        bond.same_origin &= kn_point_distance(p->origin, q->origin) == 0;
    }
    /* One that appears just as the other goes is something else. */
    return frames < fmin(3, fmin(a->drawings, b->drawings)) ? (Bond){0} : bond;
}

static bool belong_together(const Part *a, const Part *b)
{
    const Bond bond = bond_between(a->track, b->track);
    const bool are_carried = bond.same_origin && !a->has_fixed_origin;
    return bond.one_is_inside || (bond.same_distance && (bond.touch || are_carried));
}

/* The middle one of its three sizes, by which a bob beats its rod. A shadow counts for less. */
static double girth(const Track *track)
{
    const float *half = track->least_half;
    const double middle = fmaxf(fminf(half[0], half[1]), fminf(fmaxf(half[0], half[1]), half[2]));
    return middle * track->drawings * (track->figure.is_dark ? 0.7 : 1);
}

/* Each part points to another of its group, and the main part to itself (a union-find). */
static int main_part_of(int *link, int part)
{
    while (link[part] != part)
        part = link[part] = link[link[part]];
    return part;
}

static void link_to_earlier_parts(const Parts *parts, int *link, int newest)
{
    const Part *part = parts->item;
    for (int i = newest - 1; i >= 0 && i >= newest - MOST_NEIGHBOURS; i--) {
        const int old = main_part_of(link, i);
        const int fresh = main_part_of(link, newest);
        if (old == fresh || !belong_together(&part[i], &part[newest]))
            continue;
        /* Of two alike, the later is in front. */
        const int winner = girth(part[fresh].track) >= 0.999 * girth(part[old].track) ? fresh : old;
        link[old] = link[fresh] = winner;
    }
}

/* A ring of many equal pieces has its centre in none of them. */
static void centre_among_pieces(Parts *parts, int *link, int main_part)
{
    enum { FEWEST_PIECES = 5 };
    const Track *track = parts->item[main_part].track;
    Point sum = {{0}};
    int count = 0;
    for (int i = 0; i < parts->count; i++) {
        const Track *piece = parts->item[i].track;
        const Place *place = kn_place_in(piece, track->last);
        if (place && piece->figure.site == track->figure.site &&
            main_part_of(link, i) == main_part) {
            sum = kn_point_add(
                sum, kn_point_sub(place->centre, kn_place_in(track, track->last)->centre));
            count++;
        }
    }
    if (count >= FEWEST_PIECES)
        parts->item[main_part].shift = kn_point_scale(sum, 1.0 / count);
}

void kn_keep_main_parts(Parts *parts)
{
    int *link = kn_allocate((size_t)parts->count, sizeof *link);
    for (int i = 0; i < parts->count; i++) {
        link[i] = i;
        link_to_earlier_parts(parts, link, i);
    }
    for (int i = 0; i < parts->count; i++) {
        Part *part = &parts->item[i];
        Part *main_part = &parts->item[main_part_of(link, i)];
        part->is_dropped = part != main_part;
        if (!part->is_dropped)
            centre_among_pieces(parts, link, i);
        /* A rocket turns about its origin, which need not lie in its largest part. */
        const bool marks_origin = part->is_anchored || part->track->figure.kind == FIGURE_POINT;
        if (part->is_dropped && marks_origin && !part->has_fixed_origin) {
            const Bond bond = bond_between(part->track, main_part->track);
            main_part->is_anchored |= bond.same_origin && bond.same_distance;
        }
    }
    free(link);
}
