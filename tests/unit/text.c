/* Numbers and names, to and from text. */
#include <stdlib.h>
#include <string.h>

#include "base/count.h"
#include "base/names.h"
#include "base/number.h"
#include "base/random.h"
#include "base/sort.h"
#include "draw/lettering.h"
#include "formats/cells.h"
#include "unit.h"

TEST(numbers_read_as_people_write_them)
{
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"0.5", 0.5},     {"0,5", 0.5},       {"0,125", 0.125}, {"1/60", 1.0 / 60},
                 {"1 / 4", 0.25},  {"1e-3", 1e-3},     {"−2", -2},       {"1E−2", 0.01},
                 {"\"+3\"", 3},    {"“4”", 4},         {".5", 0.5},      {"1234,567", 1234.567},
                 {"-1,25", -1.25}, {"1,500e3", 1500.0}};
    for (int i = 0; i < KN_COUNT(cases); i++) {
        double value = 0;
        Error error;
        assert_true(kn_read_number(cases[i].text, &value, &error));
        assert_near(value, cases[i].value, 0);
    }
}

TEST(doubtful_numbers_are_refused_with_the_reason)
{
    static const char *const cases[][2] = {
        {"1,000", "ambiguous"},    {"-12,500", "ambiguous"}, {"1,000.5", "ambiguous"},
        {"1/1,000", "ambiguous"},  {"", "not a finite"},     {"nan", "not a finite"},
        {"inf", "not a finite"},   {"0x10", "not a finite"}, {"1e999", "not a finite"},
        {"1 000", "not a finite"}, {"2m", "not a finite"},   {"1/0", "zero"}};
    for (int i = 0; i < KN_COUNT(cases); i++) {
        double value = 0;
        Error error;
        assert_false(kn_read_number(cases[i][0], &value, &error));
        assert_non_null(strstr(error.text, cases[i][1]));
    }
}

TEST(digits_read_back_as_the_same_double)
{
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        const double value =
            (kn_next_random(&seed) - 0.5) * pow(10, 80 * kn_next_random(&seed) - 40);
        assert_near(strtod(kn_exact_digits(value).text, NULL), value, 0);
    }
    assert_string_equal(kn_exact_digits(0.1).text, "0.1");
    assert_string_equal(kn_exact_digits(-0.0).text, "0");
}

TEST(no_negative_zero_reaches_the_screen)
{
    char text[] = "-0 (-0.00, -0.01) -0.0% 1e-05 -0.5 -10.0 -0.0e+00";
    kn_drop_negative_zeros(text);
    assert_string_equal(text, "0 (0.00, -0.01) 0.0% 1e-05 -0.5 -10.0 0.0e+00");
}

TEST(advice_names_the_nearest_or_lists_all)
{
    assert_string_equal(kn_advice("gravity|radius", "gravty", "--").text,
                        "did you mean '--gravity'?");
    assert_string_equal(kn_advice("gravity|radius", "zzz", "").text, "use one of: gravity, radius");
}

TEST(quotes_come_off_only_when_one_pair_encloses_the_text)
{
    static const char *const cases[][2] = {{"\"Up\"", "Up"},
                                           {"\"Up\" and \"down\"", "\"Up\" and \"down\""},
                                           {"'Up' or 'down'", "'Up' or 'down'"},
                                           {"“Up” and “down”", "“Up” and “down”"},
                                           {"\"Say \"up\" twice\"", "Say \"up\" twice"},
                                           {"'It's up'", "It's up"},
                                           {"\"\"Up\" and \"down\"\"", "\"Up\" and \"down\""},
                                           {"\"", "\""}};
    for (int i = 0; i < KN_COUNT(cases); i++) {
        Name copy = {""};
        kn_append(copy.text, sizeof copy.text, "%s", cases[i][0]);
        assert_string_equal(kn_unquote(copy.text), cases[i][1]);
    }
}

TEST(sorting_keeps_the_order_of_equal_keys)
{
    enum { COUNT = 500 };
    int items[COUNT];
    double keys[COUNT];
    for (int i = 0; i < COUNT; i++) {
        items[i] = i;
        keys[i] = i * 7 % 10;
    }
    kn_sort_by_keys(items, COUNT, sizeof *items, keys);
    for (int i = 1; i < COUNT; i++)
        assert_true(items[i - 1] * 7 % 10 * COUNT + items[i - 1] <
                    items[i] * 7 % 10 * COUNT + items[i]);
}

TEST(a_line_is_cut_into_cells_as_a_spreadsheet_would)
{
    static const struct {
        const char *line, *cells;
        char separator;
    } cases[] = {{"a, b ,,c,", "a|b||c||", ','},
                 {" \"1,5\" ,\"say \"\"x\"\"\"", "1,5|say \"x\"|", ','},
                 {"5\" nail;\"a\"b\";\"open;end", "5\" nail|a\"b|open;end|", ';'},
                 {"\t\"x 1\"  y\tz ", "x 1|y|z|", ' '},
                 {"\t a\t\tb", "|a||b|", '\t'},
                 {"  ", "", ','}};
    static Cells cells;
    for (int i = 0; i < KN_COUNT(cases); i++) {
        kn_cells_split(&cells, cases[i].line, cases[i].separator);
        char joined[64] = "";
        for (int k = 0; k < cells.count; k++)
            kn_append(joined, sizeof joined, "%s|", cells.cell[k]);
        assert_string_equal(joined, cases[i].cells);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_as_people_write_them),
        cmocka_unit_test(doubtful_numbers_are_refused_with_the_reason),
        cmocka_unit_test(digits_read_back_as_the_same_double),
        cmocka_unit_test(no_negative_zero_reaches_the_screen),
        cmocka_unit_test(advice_names_the_nearest_or_lists_all),
        cmocka_unit_test(quotes_come_off_only_when_one_pair_encloses_the_text),
        cmocka_unit_test(sorting_keeps_the_order_of_equal_keys),
        cmocka_unit_test(a_line_is_cut_into_cells_as_a_spreadsheet_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
