#include "render/edges.h"

/* Enough for the ripples of an enlarged picture, and less than a pale border differs from white. */
enum { SAME_COLOR = 8 };

Mask kn_mask_new(const Image *image, const uint8_t *alpha, KnColor background)
{
    const Mask mask = {image->width, image->height,
                       kn_allocate((size_t)image->width, (size_t)image->height)};
    size_t i = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, i++) {
            const int distance = kn_color_distance(kn_color_at(image, x, y), background);
            const int transparency = alpha ? 255 - alpha[i] : 0;
            mask.contrast[i] = (uint8_t)(distance > transparency ? distance : transparency);
        }
    }
    return mask;
}

/* -1 outside the picture. */
static int contrast_at(const Mask *mask, int x, int y)
{
    if (x < 0 || x >= mask->width || y < 0 || y >= mask->height)
        return -1;
    return mask->contrast[(size_t)y * (size_t)mask->width + (size_t)x];
}

static bool is_background(const Mask *mask, int x, int y)
{
    const int contrast = contrast_at(mask, x, y);
    return contrast >= 0 && contrast <= SAME_COLOR;
}

double kn_background_share(const Mask *mask, Rectangle area)
{
    long count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += is_background(mask, x, y);
    return (double)count / area.width / area.height;
}

static bool is_upright(Side side)
{
    return side == LEFT_SIDE || side == RIGHT_SIDE;
}

static bool has_background_after(Side side)
{
    return side == LEFT_SIDE || side == TOP_SIDE;
}

/* A piece of the column or the row that runs along a side. */
static Rectangle line_along(Side side, int place, int start, int length)
{
    return is_upright(side) ? (Rectangle){place, start, 1, length}
                            : (Rectangle){start, place, length, 1};
}

/* A crowd of discs may cover most of the inner line, and wallpaper may by chance have the
 * background's colour on some of the outer one. */
bool kn_is_edge(const Mask *mask, Side side, int place, int start, int length)
{
    const double before = kn_background_share(mask, line_along(side, place - 1, start, length));
    const double after = kn_background_share(mask, line_along(side, place, start, length));
    const double inner = has_background_after(side) ? after : before;
    const double outer = has_background_after(side) ? before : after;
    return inner >= 0.25 && outer <= inner / 3;
}

/* The mean contrast of a line outside an edge. The one that touches the edge is 0 lines out. */
static double contrast_outside(const Mask *mask, Side side, int place, int start, int length,
                               int lines_out)
{
    const int index = has_background_after(side) ? place - 1 - lines_out : place + lines_out;
    const Rectangle line = line_along(side, index, start, length);
    double sum = 0;
    for (int y = line.y; y < line.y + line.height; y++)
        for (int x = line.x; x < line.x + line.width; x++)
            sum += contrast_at(mask, x, y);
    return sum / length;
}

int kn_unblur_edge(const Mask *mask, Side side, int place, int start, int length, int furthest)
{
    double peak = 0;
    for (int out = 0; out <= 2 * furthest; out++) {
        const double contrast = contrast_outside(mask, side, place, start, length, out);
        if (contrast <= peak)
            break;
        peak = contrast;
    }
    int out = 0;
    while (peak > 0 && out < furthest &&
           contrast_outside(mask, side, place, start, length, out) < peak / 2)
        out++;
    return has_background_after(side) ? place - out : place + out;
}

/* For each place inside the picture, how many pixels of background end there. */
static void count_edge_pixels(const Mask *mask, Side side, int *counts)
{
    const int dx = is_upright(side) ? 1 : 0;
    const int dy = 1 - dx;
    const bool wanted_after = has_background_after(side);
    for (int y = dy; y < mask->height; y++) {
        for (int x = dx; x < mask->width; x++) {
            const bool after = is_background(mask, x, y);
            if (after != is_background(mask, x - dx, y - dy) && after == wanted_after)
                counts[dx ? x : y]++;
        }
    }
}

Edges kn_likely_edges(const Mask *mask, Side side, int shortest)
{
    const int size = is_upright(side) ? mask->width : mask->height;
    int *counts = kn_allocate((size_t)size, sizeof *counts);
    count_edge_pixels(mask, side, counts);
    Edges edges = {1, {has_background_after(side) ? 0 : size}};
    while (edges.count < MOST_EDGES / 2) {
        int best = 0;
        for (int place = 1; place < size; place++)
            if (counts[place] > counts[best])
                best = place;
        if (counts[best] < shortest)
            break;
        edges.place[edges.count++] = best;
        counts[best] = 0;
    }
    free(counts);
    return edges;
}

Rectangle kn_longest_bar(const Mask *mask, int y)
{
    Rectangle longest = {0, y, 0, 1};
    int start = 0;
    for (int x = 0; x < mask->width; x++) {
        if (is_background(mask, x, y))
            start = x + 1;
        else if (x + 1 - start > longest.width)
            longest = (Rectangle){start, y, x + 1 - start, 1};
    }
    return longest;
}
