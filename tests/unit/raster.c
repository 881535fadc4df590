/* The processor's own painting, against plain geometry. test_pictures.py holds it against OpenGL.
 */
#include <stdlib.h>

#include "base/count.h"
#include "base/random.h"
#include "render/raster.h"
#include "unit.h"

enum { WIDTH = 203, HEIGHT = 101 }; /* no multiple of four pixels, or of a band */

static KnCanvas *canvas;
static Raster raster;

static int open_canvas(void **state)
{
    (void)state;
    canvas = kn_canvas_new();
    kn_canvas_begin(canvas, WIDTH, HEIGHT, 1, KN_BLACK);
    return 0;
}

static int close_canvas(void **state)
{
    (void)state;
    kn_canvas_free(canvas);
    kn_raster_free(&raster);
    return 0;
}

static Rgba pixel_at(int x, int y)
{
    const int row = raster.order == BLUE_FIRST_FROM_TOP ? y : HEIGHT - 1 - y;
    const Rgba stored = raster.pixels[row * raster.row_length + x];
    return raster.order == BLUE_FIRST_FROM_TOP ? (Rgba){stored.b, stored.g, stored.r, stored.a}
                                               : stored;
}

/* In pixels of full red. */
static double red_area(void)
{
    kn_raster_paint(&raster, canvas, RED_FIRST_FROM_BOTTOM);
    double area = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            area += pixel_at(x, y).r / 255.0;
    return area;
}

/* The paint is half clear, so a pixel that was painted twice would show too. Every second mesh has
 * its corners on the very centres of pixels. */
TEST(triangles_that_share_edges_paint_each_pixel_once)
{
    enum { SIDE = 12 };
    uint64_t seed = 1;
    for (int mesh = 0; mesh < 40; mesh++) {
        KnVec corner[SIDE][SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            const div_t place = div(i, SIDE);
            const KnVec p = {24 * (place.rem - 1 + 0.4 * kn_next_random(&seed)),
                             12 * (place.quot - 1 + 0.4 * kn_next_random(&seed))};
            corner[place.quot][place.rem] =
                mesh % 2 ? p : kn_vec(floor(p.x) + 0.5, floor(p.y) + 0.5);
        }
        kn_canvas_begin(canvas, WIDTH, HEIGHT, 1, KN_BLACK);
        const Rgba half = {200, 0, 0, 128};
        for (int y = 1; y < SIDE; y++)
            for (int x = 1; x < SIDE; x++)
                kn_canvas_quad(canvas, corner[y - 1][x - 1], corner[y - 1][x], half,
                               corner[y][x - 1], corner[y][x], half);
        kn_raster_paint(&raster, canvas,
                        mesh % 4 < 2 ? RED_FIRST_FROM_BOTTOM : BLUE_FIRST_FROM_TOP);
        const int first = pixel_at(0, 0).r;
        assert_in_range(first, 100, 101);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_int_equal(pixel_at(i % WIDTH, i / WIDTH).r, first);
    }
}

TEST(a_patch_is_shaded_evenly_in_either_order_of_pixels)
{
    const KnVec corners[] = {{0, 0}, {WIDTH, 0}, {WIDTH, HEIGHT}, {0, HEIGHT}};
    kn_patch(canvas, corners, (const KnColor[]){KN_BLACK, KN_RED, KN_RED | KN_BLUE, KN_BLUE});
    for (int order = RED_FIRST_FROM_BOTTOM; order <= BLUE_FIRST_FROM_TOP; order++) {
        kn_raster_paint(&raster, canvas, (PixelOrder)order);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                assert_near(pixel_at(x, y).r, 255 * (x + 0.5) / WIDTH, 0.51);
                assert_near(pixel_at(x, y).b, 255 * (y + 0.5) / HEIGHT, 0.51);
                assert_int_equal(pixel_at(x, y).g, 0);
            }
    }
}

/* The rim, which fades over one pixel, adds pi / 12 to the area. */
TEST(a_disc_covers_its_area_also_in_a_corner)
{
    static const double radii[] = {2, 5.5, 11, 12.3, 40};
    for (int k = 0; k < KN_COUNT(radii); k++) {
        const double area = KN_PI * (radii[k] * radii[k] + 1.0 / 12);
        kn_canvas_begin(canvas, WIDTH, HEIGHT, 1, KN_BLACK);
        kn_circle(canvas, kn_vec(90.3, 50.8), radii[k], KN_RED);
        assert_near(red_area(), area, 0.5);
        kn_circle(canvas, kn_vec(WIDTH, HEIGHT), radii[k], KN_RED);
        assert_near(red_area(), 1.25 * area, 0.7);
    }
}

TEST(shapes_that_are_huge_or_no_number_do_no_harm)
{
    const Rgba red = kn_rgba(KN_RED);
    kn_canvas_quad(canvas, kn_vec(NAN, 5), kn_vec(9, NAN), red, kn_vec(0, 50), kn_vec(HUGE_VAL, 50),
                   red);
    kn_canvas_quad(canvas, kn_vec(0, 5), kn_vec(9, 5), red, kn_vec(20, 5), kn_vec(50, 5), red);
    assert_near(red_area(), 0, 0);
    kn_canvas_quad(canvas, kn_vec(-1e30, -1e30), kn_vec(1e30, -1e30), red, kn_vec(-1e30, 1e30),
                   kn_vec(1e30, 1e30), red);
    assert_near(red_area(), WIDTH * HEIGHT, 0);
    for (int power = 4; power <= 30; power += 13) {
        kn_canvas_begin(canvas, WIDTH, HEIGHT, 1, KN_BLACK);
        kn_circle(canvas, kn_vec(0, 0), pow(10, power), KN_RED);
        assert_near(red_area(), WIDTH * HEIGHT, 0);
    }
}

#define ON_A_CANVAS(test) cmocka_unit_test_setup_teardown(test, open_canvas, close_canvas)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_CANVAS(triangles_that_share_edges_paint_each_pixel_once),
        ON_A_CANVAS(a_patch_is_shaded_evenly_in_either_order_of_pixels),
        ON_A_CANVAS(a_disc_covers_its_area_also_in_a_corner),
        ON_A_CANVAS(shapes_that_are_huge_or_no_number_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
