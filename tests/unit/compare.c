/* The rule for pictures, at its very edges. */
#include "render/compare.h"

#include <string.h>

#include "unit.h"

static const PictureRule usual = {USUAL_PICTURE_TOLERANCE, .reach = 1};

static Image grey(void)
{
    const Image image = kn_image_new(64, 48);
    memset(image.rgb, 100, (size_t)64 * 48 * 3);
    return image;
}

/* Four lone pixels at the corners of a square, against plain grey, both ways round. */
static bool four_specks_differ(int apart, int by)
{
    Image plain = grey();
    Image marked = grey();
    for (int i = 0; i < 4; i++)
        kn_pixel(&marked, 21 + i % 2 * apart, 9 + i / 2 * apart)[1] = (uint8_t)(100 + by);
    const bool differ = kn_compare(&plain, &marked, usual, NULL).differ;
    assert_int_equal(kn_compare(&marked, &plain, usual, NULL).differ, differ);
    kn_image_free(&plain);
    kn_image_free(&marked);
    return differ;
}

TEST(the_tolerance_is_twelve)
{
    assert_false(four_specks_differ(5, 12));
    assert_false(four_specks_differ(5, -12));
    assert_true(four_specks_differ(5, 13));
    assert_true(four_specks_differ(5, -13));
}

TEST(the_window_is_sixteen_wide_and_lies_anywhere)
{
    assert_true(four_specks_differ(15, 100));
    assert_false(four_specks_differ(16, 100));
}

static bool moved_edge_differs(size_t shift, int reach)
{
    Image a = grey();
    Image b = grey();
    for (int y = 0; y < 48; y++) {
        memset(kn_pixel(&a, 0, y), 0, (size_t)3 * 30);
        memset(kn_pixel(&b, 0, y), 0, 3 * (30 + shift));
    }
    const PictureRule rule = {USUAL_PICTURE_TOLERANCE, .reach = reach};
    const bool differ = kn_compare(&a, &b, rule, NULL).differ;
    kn_image_free(&a);
    kn_image_free(&b);
    return differ;
}

TEST(an_edge_may_move_as_far_as_the_reach_and_no_further)
{
    assert_false(moved_edge_differs(1, 1));
    assert_true(moved_edge_differs(2, 1));
    assert_false(moved_edge_differs(2, 2));
    assert_true(moved_edge_differs(3, 2));
}

TEST(a_difference_says_where_it_is_and_what_tolerance_it_needs)
{
    Image plain = grey();
    Image marked = grey();
    for (int i = 0; i < 5; i++) /* specks that are off by 20, 30, 40, 50 and 60 */
        kn_pixel(&marked, 21 + 3 * i, 9 + i)[2] = (uint8_t)(120 + 10 * i);
    const Difference found = kn_compare(&plain, &marked, usual, NULL);
    assert_memory_equal(&found.extent, (&(Rectangle){21, 9, 13, 5}), sizeof found.extent);
    assert_int_equal(found.peak_x, 33);
    assert_int_equal(found.peak_y, 13);
    assert_int_equal(found.tolerance_needed, 30); /* which leaves three bad pixels */
    assert_true(kn_compare(&plain, &marked, (PictureRule){29, .reach = 1}, NULL).differ);
    assert_false(kn_compare(&plain, &marked, (PictureRule){30, .reach = 1}, NULL).differ);
    kn_image_free(&plain);
    kn_image_free(&marked);
}

static Image grey_with_line(int shade)
{
    const Image image = grey();
    memset(kn_pixel(&image, 0, 20), shade, (size_t)3 * 64);
    return image;
}

/* Ours has a line of 250, which blur dims to 180. */
static bool line_differs(int shade, bool with_blur)
{
    Image theirs = grey_with_line(shade);
    Image sharp = grey_with_line(250);
    Image blurred = grey_with_line(180);
    const PictureRule rule = {USUAL_PICTURE_TOLERANCE, 1, with_blur ? &blurred : NULL};
    const bool differ = kn_compare(&theirs, &sharp, rule, NULL).differ;
    kn_image_free(&theirs);
    kn_image_free(&sharp);
    kn_image_free(&blurred);
    return differ;
}

TEST(a_line_may_be_as_dim_as_blur_makes_it_and_no_dimmer)
{
    assert_true(line_differs(215, false));
    assert_false(line_differs(215, true));
    assert_false(line_differs(168, true));
    assert_true(line_differs(167, true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tolerance_is_twelve),
        cmocka_unit_test(the_window_is_sixteen_wide_and_lies_anywhere),
        cmocka_unit_test(an_edge_may_move_as_far_as_the_reach_and_no_further),
        cmocka_unit_test(a_difference_says_where_it_is_and_what_tolerance_it_needs),
        cmocka_unit_test(a_line_may_be_as_dim_as_blur_makes_it_and_no_dimmer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
