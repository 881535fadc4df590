#include "render/compare.h"

#include <string.h>

enum { WINDOW = 16, BAD_PER_WINDOW = 4 };

/* For each pixel, how far it is off. It is bad if that is more than the tolerance. */
typedef struct Errors {
    int width, height;
    uint8_t *amount;
} Errors;

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static uint8_t *error_at(const Errors *errors, int x, int y)
{
    return errors->amount + (size_t)y * (size_t)errors->width + (size_t)x;
}

/* ---- One pixel --------------------------------------------------------------------------- */

/* The lowest and highest red, green and blue among some pixels. */
typedef struct Range {
    int low[3], high[3];
} Range;

static const Range empty_range = {{255, 255, 255}, {0, 0, 0}};

static void add_neighbourhood(Range *range, const Image *image, int x, int y, int reach)
{
    for (int row = y - reach; row <= y + reach; row++) {
        for (int column = x - reach; column <= x + reach; column++) {
            const uint8_t *pixel = kn_nearest_pixel(image, column, row);
            for (int channel = 0; channel < 3; channel++) {
                range->low[channel] = smaller(range->low[channel], pixel[channel]);
                range->high[channel] = larger(range->high[channel], pixel[channel]);
            }
        }
    }
}

/* A filter that keeps edges crisp overshoots beside them, by a share of the edge's contrast. */
static void allow_overshoot(Range *range)
{
    for (int channel = 0; channel < 3; channel++) {
        const int overshoot = (range->high[channel] - range->low[channel]) / 4;
        range->low[channel] -= overshoot;
        range->high[channel] += overshoot;
    }
}

/* The widest gap between two ranges, in any channel. It is 0 if they overlap in all three. */
static int gap_between(const Range *a, const Range *b)
{
    int gap = 0;
    for (int channel = 0; channel < 3; channel++) {
        gap = larger(gap, a->low[channel] - b->high[channel]);
        gap = larger(gap, b->low[channel] - a->high[channel]);
    }
    return gap;
}

/* How far a pixel of either picture lies outside the range of its neighbourhood in the other. */
static int pixel_error(const Image *expected, const Image *actual, PictureRule rule, int x, int y)
{
    Range expected_here = empty_range;
    Range expected_near = empty_range;
    Range actual_here = empty_range;
    Range actual_near = empty_range;
    add_neighbourhood(&expected_here, expected, x, y, 0);
    add_neighbourhood(&expected_near, expected, x, y, rule.reach);
    add_neighbourhood(&actual_here, actual, x, y, 0);
    add_neighbourhood(&actual_near, actual, x, y, rule.reach);
    if (rule.blurred) {
        add_neighbourhood(&actual_here, rule.blurred, x, y, 0);
        add_neighbourhood(&actual_near, rule.blurred, x, y, rule.reach);
        allow_overshoot(&actual_near);
    }
    return larger(gap_between(&expected_here, &actual_near),
                  gap_between(&actual_here, &expected_near));
}

/* Most pixels are within the tolerance of their twins. They cannot be bad, and are left at 0. */
static void measure_errors(const Image *expected, const Image *actual, PictureRule rule,
                           Errors *errors)
{
    for (int y = 0; y < actual->height; y++)
        for (int x = 0; x < actual->width; x++)
            if (memcmp(kn_pixel(expected, x, y), kn_pixel(actual, x, y), 3) != 0 &&
                kn_color_distance(kn_color_at(expected, x, y), kn_color_at(actual, x, y)) >
                    rule.tolerance)
                *error_at(errors, x, y) = (uint8_t)pixel_error(expected, actual, rule, x, y);
}

/* ---- The whole picture ------------------------------------------------------------------- */

/* `columns` counts the bad pixels of each column in the last WINDOW rows, down to row y. */
static void slide_window(const int *columns, int width, int y, Difference *result)
{
    int count = 0;
    for (int x = 0; x < width; x++) {
        count += columns[x] - (x >= WINDOW ? columns[x - WINDOW] : 0);
        if (count > result->worst) {
            result->worst = count;
            result->x = larger(x - WINDOW + 1, 0);
            result->y = larger(y - WINDOW + 1, 0);
        }
    }
}

static Difference judge(const Errors *errors, int tolerance)
{
    Difference result = {0};
    int *columns = kn_allocate((size_t)errors->width, sizeof *columns);
    int in_rows = 0; /* the sum of the columns */
    for (int y = 0; y < errors->height; y++) {
        for (int x = 0; x < errors->width; x++) {
            const bool enters = *error_at(errors, x, y) > tolerance;
            const bool leaves = y >= WINDOW && *error_at(errors, x, y - WINDOW) > tolerance;
            columns[x] += enters - leaves;
            in_rows += enters - leaves;
            result.bad_pixels += enters;
        }
        if (in_rows > result.worst)
            slide_window(columns, errors->width, y, &result);
    }
    free(columns);
    result.differ = result.worst >= BAD_PER_WINDOW;
    return result;
}

/* Bisection, from a tolerance at which the pictures differ. No error is more than 255. */
static int smallest_passing_tolerance(const Errors *errors, int failing)
{
    int passing = 255;
    while (passing - failing > 1) {
        const int middle = (failing + passing) / 2;
        if (judge(errors, middle).differ)
            failing = middle;
        else
            passing = middle;
    }
    return passing;
}

static Rectangle extent_of_bad_pixels(const Errors *errors, int tolerance)
{
    int left = errors->width, top = errors->height, right = 0, bottom = 0;
    for (int y = 0; y < errors->height; y++) {
        for (int x = 0; x < errors->width; x++) {
            if (*error_at(errors, x, y) > tolerance) {
                left = smaller(left, x);
                top = smaller(top, y);
                right = larger(right, x + 1);
                bottom = larger(bottom, y + 1);
            }
        }
    }
    return (Rectangle){left, top, right - left, bottom - top};
}

static void find_peak(const Errors *errors, Difference *result)
{
    int highest = 0;
    for (int y = result->y; y < smaller(result->y + WINDOW, errors->height); y++) {
        for (int x = result->x; x < smaller(result->x + WINDOW, errors->width); x++) {
            if (*error_at(errors, x, y) > highest) {
                highest = *error_at(errors, x, y);
                result->peak_x = x;
                result->peak_y = y;
            }
        }
    }
}

static Image mark_bad_pixels(const Image *actual, const Errors *errors, int tolerance)
{
    static const uint8_t magenta[] = {230, 0, 160};
    const Image diff = kn_image_new(actual->width, actual->height);
    for (int y = 0; y < actual->height; y++) {
        for (int x = 0; x < actual->width; x++) {
            const uint8_t *in = kn_pixel(actual, x, y);
            if (*error_at(errors, x, y) > tolerance)
                memcpy(kn_pixel(&diff, x, y), magenta, 3);
            else
                memset(kn_pixel(&diff, x, y), 191 + (in[0] + in[1] + in[2]) / 12, 3);
        }
    }
    return diff;
}

Difference kn_compare(const Image *expected, const Image *actual, PictureRule rule, Image *diff)
{
    const bool same_size = expected->width == actual->width && expected->height == actual->height;
    Errors errors = {actual->width, actual->height,
                     kn_allocate((size_t)actual->width, (size_t)actual->height)};
    if (same_size)
        measure_errors(expected, actual, rule, &errors);
    else
        rule.tolerance = -1; /* which makes every pixel bad */

    Difference result = judge(&errors, rule.tolerance);
    if (result.differ && same_size) {
        result.extent = extent_of_bad_pixels(&errors, rule.tolerance);
        result.tolerance_needed = smallest_passing_tolerance(&errors, rule.tolerance);
        find_peak(&errors, &result);
    }
    if (diff)
        *diff = mark_bad_pixels(actual, &errors, rule.tolerance);
    free(errors.amount);
    return result;
}
