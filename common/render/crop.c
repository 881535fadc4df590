#include "render/crop.h"

#include <string.h>

enum { CORNER_RADIUS = 20 }; /* of the roundest window, in pixels at scale 1 */

/* Whether a pixel of the content lies in a rounded rectangle just inside its rim. */
static bool is_clear_of_frame(Content content, int x, int y)
{
    const Rectangle area = content.area;
    const double rim = ceil(CONTENT_RIM * content.scale);
    const double radius = fmin(CORNER_RADIUS * content.scale, fmin(area.width, area.height) / 8);
    const double from_side = (x < area.width / 2 ? x : area.width - 1 - x) + 0.5;
    const double from_end = (y < area.height / 2 ? y : area.height - 1 - y) + 0.5;
    const double dx = from_side < rim + radius ? rim + radius - from_side : 0;
    const double dy = from_end < rim + radius ? rim + radius - from_end : 0;
    return dx * dx + dy * dy <= radius * radius;
}

Image kn_crop_content(const Image *screenshot, Content content, const Image *filler)
{
    const Rectangle area = content.area;
    const bool has_frame = area.width < screenshot->width || area.height < screenshot->height;
    const Image crop = kn_image_new(area.width, area.height);
    for (int y = 0; y < area.height; y++) {
        memcpy(kn_pixel(&crop, 0, y), kn_pixel(screenshot, area.x, area.y + y),
               3 * (size_t)area.width);
        /* From both ends of the row inward, for as long as the frame may be there. */
        for (int x = 0; has_frame && 2 * x < area.width && !is_clear_of_frame(content, x, y); x++) {
            const int mirrored = area.width - 1 - x;
            memcpy(kn_pixel(&crop, x, y), kn_pixel(filler, x, y), 3);
            memcpy(kn_pixel(&crop, mirrored, y), kn_pixel(filler, mirrored, y), 3);
        }
    }
    return crop;
}

/* Bilinear interpolation. Pixel (0, 0) has its middle at the place (0, 0). */
static void sample(const Image *image, double x, double y, uint8_t *out)
{
    const int left = (int)(x + 1) - 1; /* rounded down, for x > -1 */
    const int top = (int)(y + 1) - 1;
    const double across = x - left;
    const double down = y - top;
    const uint8_t *a = kn_nearest_pixel(image, left, top);
    const uint8_t *b = kn_nearest_pixel(image, left + 1, top);
    const uint8_t *c = kn_nearest_pixel(image, left, top + 1);
    const uint8_t *d = kn_nearest_pixel(image, left + 1, top + 1);
    for (int channel = 0; channel < 3; channel++) {
        const double upper = a[channel] + across * (b[channel] - a[channel]);
        const double lower = c[channel] + across * (d[channel] - c[channel]);
        out[channel] = (uint8_t)(upper + down * (lower - upper) + 0.5);
    }
}

Image kn_resize_blurred(const Image *image, int width, int height)
{
    const Image resized = kn_image_new(width, height);
    const double step_x = (double)image->width / width;
    const double step_y = (double)image->height / height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            sample(image, (x + 0.5) * step_x - 0.5, (y + 0.5) * step_y - 0.5,
                   kn_pixel(&resized, x, y));
    return resized;
}

Image kn_put_in_frame(const Image *screenshot, Content content, const Image *inside)
{
    static const int darkest_blue[] = {120, 150, 191};
    const Image whole = kn_image_new(screenshot->width, screenshot->height);
    for (int y = 0; y < whole.height; y++) {
        for (int x = 0; x < whole.width; x++) {
            const uint8_t *in = kn_pixel(screenshot, x, y);
            for (int channel = 0; channel < 3; channel++)
                kn_pixel(&whole, x, y)[channel] =
                    (uint8_t)(darkest_blue[channel] + (in[0] + in[1] + in[2]) / 12);
        }
    }
    for (int y = 0; y < inside->height; y++)
        memcpy(kn_pixel(&whole, content.area.x, content.area.y + y), kn_pixel(inside, 0, y),
               3 * (size_t)inside->width);
    return whole;
}
