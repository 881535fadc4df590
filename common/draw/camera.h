/* Between the world and pixels, which count from the top left. */
#ifndef KN_CAMERA_H
#define KN_CAMERA_H

#include "base/box.h"

typedef struct Camera {
    KnBox stage;  /* the pixels that show the world */
    KnVec centre; /* the point of the world in their middle */
    KnVec scale;  /* pixels in one unit of the world; y is negative if the world's y points up */
} Camera;

/* Fits `view` into the stage, centred. Spare room shows more of the world. */
Camera kn_camera_fit(KnBox view, bool y_down, KnBox stage, double zoom);

/* The camera for which the world is the pixels themselves. */
Camera kn_camera_pixels(int width, int height);

static inline bool kn_y_points_down(const Camera *camera)
{
    return camera->scale.y > 0;
}

/* The centre is subtracted here, in double. A float near 1e7 moves in steps of a whole unit, so a
 * picture that left this to OpenGL would shake. */
static inline KnVec kn_to_pixel(const Camera *camera, KnVec pos)
{
    const KnVec d = kn_sub(pos, camera->centre);
    return kn_add(kn_box_centre(camera->stage),
                  kn_vec(d.x * camera->scale.x, d.y * camera->scale.y));
}

KnVec kn_to_world(const Camera *camera, KnVec pixel);

#endif
