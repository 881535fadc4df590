#include "render/patch.h"

enum { WIDEST_EDGE = 4 }; /* in pixels */

KnColor kn_boldest_color_near(const Image *image, int x, int y, KnColor background)
{
    KnColor boldest = kn_color_at(image, x, y);
    for (int row = y - WIDEST_EDGE; row <= y + WIDEST_EDGE; row++) {
        for (int column = x - WIDEST_EDGE; column <= x + WIDEST_EDGE; column++) {
            const KnColor color = kn_color_at(image, column, row);
            if (kn_color_distance(color, background) > kn_color_distance(boldest, background))
                boldest = color;
        }
    }
    return boldest;
}

Patch kn_measure_patch(const Image *image, KnColor color, KnColor background)
{
    const int contrast = kn_color_distance(color, background);
    Patch patch = {0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (2 * kn_color_distance(kn_color_at(image, x, y), color) < contrast) {
                patch.area++;
                patch.middle = kn_add(patch.middle, kn_vec(x + 0.5, y + 0.5));
            }
        }
    }
    if (patch.area > 0)
        patch.middle = kn_scale(patch.middle, 1 / (double)patch.area);
    return patch;
}
