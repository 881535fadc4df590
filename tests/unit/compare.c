/* The rule for pictures, at its very edges. */
#include "render/compare.h"

#include <string.h>

#include "unit.h"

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
    const bool differ = kn_compare(&plain, &marked, NULL).differ;
    assert_int_equal(kn_compare(&marked, &plain, NULL).differ, differ);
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

TEST(an_edge_may_move_one_pixel_but_not_two)
{
    for (size_t shift = 1; shift <= 2; shift++) {
        Image a = grey();
        Image b = grey();
        for (int y = 0; y < 48; y++) {
            memset(kn_pixel(&a, 0, y), 0, (size_t)3 * 30);
            memset(kn_pixel(&b, 0, y), 0, 3 * (30 + shift));
        }
        assert_int_equal(kn_compare(&a, &b, NULL).differ, shift == 2);
        kn_image_free(&a);
        kn_image_free(&b);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tolerance_is_twelve),
        cmocka_unit_test(the_window_is_sixteen_wide_and_lies_anywhere),
        cmocka_unit_test(an_edge_may_move_one_pixel_but_not_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
