/* How a flat cloth is shaded to show its folds. The physics has no depth. But threads do not
 * shrink, so a patch that looks narrow must be turned away from us, by the angle whose cosine is
 *
 *     facing = the area that we see / its true area
 *
 * That leaves open whether it turns left or right. The pleats on the rail decide that. */
#include <stdlib.h>

#include "cloth.h"

enum { PLEATS = 5 };

/* From -1 to 1: which way the pleats turn the cloth at this column, and how much. */
static double pleat(const KnWorld *w, double column)
{
    const double share = column / (w->set[ACROSS] - 1);
    return sin(2 * KN_PI * PLEATS * (share + 0.03 * sin(7 * share)));
}

double place_on_rail(const KnWorld *w, int column)
{
    const double steepest = 55 * KN_DEGREE;
    double x = -0.45 * SIDE;
    for (int k = 0; k < column; k++)
        x += thread_length(w) * cos(steepest * pleat(w, k + 0.5));
    return x;
}

/* A cell is the square above a knot and to its left. It is kept with that knot. */
typedef struct Knot {
    bool has_left, has_up; /* threads */
    bool has_cell;         /* all four threads of its cell are there */
    double facing;         /* the sum over the cells that it is a corner of */
    int cells;
    double light;
} Knot;

static void find_cells(const KnWorld *w, Knot *knot, int across)
{
    for (int k = 0; k < kn_link_count(w); k++) {
        const KnLink link = kn_link(w, k);
        if (link.other == link.body - across)
            knot[link.body].has_up = true;
        else
            knot[link.body].has_left = true;
    }
    for (int i = across + 1; i < w->count; i++) {
        const bool has_top = i < 2 * across || knot[i - across].has_left;
        knot[i].has_cell = knot[i].has_left && knot[i].has_up && knot[i - 1].has_up && has_top;
    }
}

/* The area of a quadrilateral is half the cross product of its diagonals. It is below zero where
 * the cloth has folded over, and we see its back. */
static void find_facing(const KnWorld *w, Knot *knot, int across)
{
    const double true_area = thread_length(w) * thread_length(w);
    for (int i = 0; i < w->count; i++) {
        if (!knot[i].has_cell)
            continue;
        const int corner[] = {i, i - across, i - across - 1, i - 1};
        const double area = kn_cross(kn_sub(w->body[corner[1]].pos, w->body[corner[3]].pos),
                                     kn_sub(w->body[corner[2]].pos, w->body[corner[0]].pos)) /
                            2;
        for (int k = 0; k < 4; k++) {
            knot[corner[k]].facing += area / true_area;
            knot[corner[k]].cells++;
        }
    }
}

/* Lambert's law: the light on a surface goes as the cosine of its angle to the sun. */
static void find_light(const KnWorld *w, Knot *knot, int across)
{
    const double sun = 35 * KN_DEGREE;
    for (int column = 0; column < across; column++) {
        const double way = kn_clamp(2 * pleat(w, column), -1, 1);
        for (int i = column; i < w->count; i += across) {
            const double facing = kn_clamp(knot[i].facing / fmax(1, knot[i].cells), -1, 1);
            const double sideways = way * sqrt(1 - facing * facing);
            knot[i].light = fmax(0, fabs(facing) * cos(sun) + sideways * sin(sun));
            if (facing < 0)
                knot[i].light *= 0.6;
        }
    }
}

/* Red, with two pale stripes above the hem. */
static KnColor dye(int row, int across)
{
    const double down = (row - 0.5) / (across - 1);
    const bool is_stripe = (down > 0.76 && down < 0.84) || (down > 0.88 && down < 0.92);
    return is_stripe ? 0xf7e3b5 : 0xd8402f;
}

static KnColor lit(KnColor color, double light)
{
    const KnColor shaded = kn_mix(0x2a0c1c, color, 0.25 + 0.85 * light);
    return kn_mix(shaded, 0xffe9d0, 1.6 * (light - 0.88));
}

static void draw_cell(const KnWorld *w, KnCanvas *c, const Knot *knot, int i, int across)
{
    const int corner[] = {i, i - across, i - across - 1, i - 1};
    KnVec pos[4];
    KnColor color[4];
    for (int k = 0; k < 4; k++) {
        pos[k] = w->body[corner[k]].pos;
        color[k] = lit(dye(i / across, across), knot[corner[k]].light);
    }
    kn_patch(c, pos, color);
}

/* A thread shows only at an edge or a tear, where it does not have a cell on both sides. */
static void draw_edges(const KnWorld *w, KnCanvas *c, const Knot *knot, int across)
{
    for (int k = 0; k < kn_link_count(w); k++) {
        const KnLink link = kn_link(w, k);
        const int i = link.body;
        const int beside = link.other == i - across ? i + 1 : i + across;
        if (!knot[i].has_cell || beside >= w->count || !knot[beside].has_cell)
            kn_line(c, w->body[i].pos, w->body[link.other].pos, 1.2, 0x7a1d1d);
    }
}

void draw_cloth(const KnWorld *w, KnCanvas *c)
{
    const int across = (int)w->set[ACROSS];
    Knot *knot = kn_allocate((size_t)w->count, sizeof *knot);
    find_cells(w, knot, across);
    find_facing(w, knot, across);
    find_light(w, knot, across);
    for (int i = 0; i < w->count; i++)
        if (knot[i].has_cell)
            draw_cell(w, c, knot, i, across);
    draw_edges(w, c, knot, across);
    free(knot);
}
