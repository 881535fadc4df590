#include "draw/camera.h"

Camera kn_camera_fit(KnBox view, bool y_down, KnBox stage, double zoom)
{
    const KnVec world = kn_box_size(view);
    const KnVec pixels = kn_box_size(stage);
    const double scale = zoom * fmin(pixels.x / world.x, pixels.y / world.y);
    return (Camera){stage, kn_box_centre(view), {scale, y_down ? scale : -scale}};
}

Camera kn_camera_pixels(int width, int height)
{
    const KnBox all = {{0, 0}, {width, height}};
    return kn_camera_fit(all, true, all, 1);
}

KnVec kn_to_world(const Camera *camera, KnVec pixel)
{
    const KnVec d = kn_sub(pixel, kn_box_centre(camera->stage));
    return kn_add(camera->centre, kn_vec(d.x / camera->scale.x, d.y / camera->scale.y));
}
