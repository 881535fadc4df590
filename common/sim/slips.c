#include "sim/slips.h"

#include <string.h>

#include "base/number.h"
#include "sim/settings.h"

/* The formula is a number, "times NAME" or "over NAME". */
static bool work_out(const KnDemo *demo, const double *set, int slot, char *formula, double *value)
{
    const char *word = kn_next_word(&formula, " ");
    const char *name = kn_next_word(&formula, " ");
    if (!word || !name)
        return word && kn_read_decimal(word, value);
    Error ignored;
    const int other = kn_find_setting(demo, name, &ignored);
    const bool is_product = strcmp(word, "times") == 0;
    if (other < 0 || (!is_product && strcmp(word, "over") != 0))
        return false;
    *value = is_product ? set[slot] * set[other] : set[slot] / set[other];
    return true;
}

bool kn_read_slip(const KnDemo *demo, const double *set, int slot, int index, Slip *slip)
{
    const char *slips = kn_setting(demo, slot).slips;
    if (index >= kn_list_count(slips))
        return false;
    Name formula = kn_list_item(slips, index);
    char *colon = strstr(formula.text, ": ");
    if (!colon)
        return false;
    *colon = '\0';
    slip->words = kn_list_from(slips, index) + (colon - formula.text) + 2;
    slip->length = (int)strcspn(slip->words, "|");
    return work_out(demo, set, slot, formula.text, &slip->value);
}

bool kn_check_slips(const KnDemo *demo, int slot)
{
    const KnSetting setting = kn_setting(demo, slot);
    double set[KN_SLOTS];
    kn_default_settings(demo, set);
    Slip slip;
    for (int i = 0; i < kn_list_count(setting.slips); i++)
        if (setting.whole || !kn_read_slip(demo, set, slot, i, &slip))
            return false;
    return true;
}
