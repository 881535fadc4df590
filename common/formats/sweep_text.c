#include "formats/sweep_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "sim/settings.h"

/* Three tenths of the way from 0 to 1 computes as 0.30000000000000004. A value that is a short
 * decimal but for such rounding becomes that decimal, which is what the user would have typed. */
static double part_way(double from, double to, int index, int count)
{
    if (index == 0 || from == to)
        return from;
    if (index == count - 1)
        return to;
    const double value = from + (to - from) * index / (count - 1);
    const double size = fmax(fabs(from), fabs(to));
    const double tidy = kn_round_to(value, pow(10, floor(log10(size)) - 11));
    return fabs(tidy - value) <= 1e-15 * size ? tidy : value;
}

static bool add_value(const KnDemo *demo, Sweep *sweep, const char *text, Error *error)
{
    if (sweep->count == MAX_SWEEP_RUNS)
        return KN_FAIL(error, "more values than the limit of %d", MAX_SWEEP_RUNS);
    return kn_read_setting(demo, sweep->slot, text, &sweep->value[sweep->count++], error);
}

static bool read_range(const KnDemo *demo, char *text, Sweep *sweep, Error *error)
{
    const char *part[3];
    for (int i = 0; i < 3; i++)
        part[i] = kn_next_word(&text, ":");
    if (!part[2] || *text)
        return KN_FAIL(error, "a range is written FROM:TO:COUNT, such as 0:1:11");
    double from = 0;
    double to = 0;
    double count = 0;
    if (!kn_read_number(part[0], &from, error) || !kn_read_number(part[1], &to, error))
        return false;
    if (!kn_read_in_range(part[2], 1, MAX_SWEEP_RUNS, true, &count, error))
        return KN_FAIL_AT(error, "the COUNT of FROM:TO:COUNT, which is how many runs there are");
    if (!isfinite((to - from) * count))
        return KN_FAIL(error, "the range is too wide");
    for (int i = 0; i < count; i++)
        if (!add_value(demo, sweep, kn_exact_digits(part_way(from, to, i, (int)count)).text, error))
            return false;
    sweep->is_range = !kn_setting(demo, sweep->slot).choices;
    return true;
}

/* In "3,5, 4,5" some commas have a space after them, and some lie between two digits. A decimal
 * point anywhere would settle what they mean. */
static bool has_two_kinds_of_comma(const char *text)
{
    bool has_tight_comma = false;
    for (const char *c = strchr(text, ','); c; c = strchr(c + 1, ','))
        if (c > text && isdigit((unsigned char)c[-1]) && isdigit((unsigned char)c[1]))
            has_tight_comma = true;
    return has_tight_comma && strstr(text, ", ") && !strchr(text, '.');
}

static bool read_list(const KnDemo *demo, char *text, Sweep *sweep, Error *error)
{
    const char *choices = kn_setting(demo, sweep->slot).choices;
    if (!choices && has_two_kinds_of_comma(text))
        return KN_FAIL(error, "here commas part the values, so write decimals like 3.5, 4.5");
    const bool has_commas = strchr(text, ',') || kn_list_find(choices, text) >= 0;
    for (char *word; (word = kn_next_word(&text, has_commas ? "," : " \t"));) {
        word = kn_trim(word);
        if (!choices && word[0] == '0' && isdigit((unsigned char)word[1])) /* 1,000 or 0,05 */
            return KN_FAIL(error,
                           "'%.60s' looks like the end of a number; here commas part the values, "
                           "so write numbers like 1000 or 0.05",
                           word);
        if (*word && !add_value(demo, sweep, word, error))
            return false;
    }
    return sweep->count > 0 || KN_FAIL(error, "give its values, as FROM:TO:COUNT or as A,B,C");
}

bool kn_read_sweep_values(const KnDemo *demo, char *text, Sweep *sweep, Error *error)
{
    sweep->value = kn_allocate(MAX_SWEEP_RUNS, sizeof *sweep->value);
    text = kn_unquote(text);
    const bool ok = strchr(text, ':') ? read_range(demo, text, sweep, error)
                                      : read_list(demo, text, sweep, error);
    if (ok)
        return true;
    kn_prefix_error(error, "%s", kn_setting(demo, sweep->slot).name);
    kn_sweep_free(sweep);
    return false;
}

static bool read_name_and_values(const KnDemo *demo, char *text, Sweep *sweep, Error *error)
{
    char *equals = strchr(text, '=');
    if (!equals)
        return kn_same_name(text, "none") ||
               KN_FAIL(error, "write it as NAME=FROM:TO:COUNT or NAME=A,B,C, such as seed=1:5:5");
    *equals = '\0';
    const int slot = kn_find_setting(demo, kn_trim(text + strspn(text, "-")), error);
    if (slot < 0)
        return false;
    sweep->slot = slot;
    return kn_read_sweep_values(demo, equals + 1, sweep, error);
}

bool kn_read_sweep(const KnDemo *demo, const char *text, Sweep *sweep, Error *error)
{
    Buffer copy = {0};
    kn_buffer_print(&copy, "%s", text);
    kn_sweep_free(sweep);
    const bool ok = read_name_and_values(demo, kn_unquote(copy.bytes), sweep, error);
    free(copy.bytes);
    return ok;
}

void kn_write_sweep_values(const KnDemo *demo, const Sweep *sweep, Buffer *out)
{
    enum { IN_A_LINE = 10 };
    if (sweep->is_range) {
        kn_buffer_print(out, "values = %s:%s:%d\n", kn_exact_digits(sweep->value[0]).text,
                        kn_exact_digits(sweep->value[sweep->count - 1]).text, sweep->count);
        return;
    }
    for (int i = 0; i < sweep->count; i++) {
        const bool ends_line = (i + 1) % IN_A_LINE == 0 || i + 1 == sweep->count;
        kn_buffer_print(out, "%s%s%s", i % IN_A_LINE == 0 ? "values = " : ", ",
                        kn_setting_text(demo, sweep->slot, sweep->value[i]).text,
                        ends_line ? "\n" : "");
    }
}
