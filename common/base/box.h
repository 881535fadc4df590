/* Small jobs on boxes. */
#ifndef KN_BOX_H
#define KN_BOX_H

#include <kinema.h>

static inline KnVec kn_box_centre(KnBox box)
{
    return kn_scale(kn_add(box.min, box.max), 0.5);
}

static inline KnVec kn_box_size(KnBox box)
{
    return kn_sub(box.max, box.min);
}

static inline bool kn_box_contains(KnBox box, KnVec p)
{
    return p.x >= box.min.x && p.x < box.max.x && p.y >= box.min.y && p.y < box.max.y;
}

static inline bool kn_box_is_empty(KnBox box)
{
    return !(box.min.x < box.max.x && box.min.y < box.max.y);
}

static inline bool kn_boxes_overlap(KnBox a, KnBox b)
{
    return a.min.x < b.max.x && a.max.x > b.min.x && a.min.y < b.max.y && a.max.y > b.min.y;
}

/* The box with its sides moved inward by x and y. Negative amounts make it larger. */
static inline KnBox kn_box_inset(KnBox box, double x, double y)
{
    return (KnBox){{box.min.x + x, box.min.y + y}, {box.max.x - x, box.max.y - y}};
}

/* The smallest box that holds both this box and the point. */
static inline KnBox kn_box_including(KnBox box, KnVec p)
{
    return (KnBox){{fmin(box.min.x, p.x), fmin(box.min.y, p.y)},
                   {fmax(box.max.x, p.x), fmax(box.max.y, p.y)}};
}

/* The point of the box that is nearest to p. */
static inline KnVec kn_box_nearest(KnBox box, KnVec p)
{
    return kn_vec(kn_clamp(p.x, box.min.x, box.max.x), kn_clamp(p.y, box.min.y, box.max.y));
}

#endif
