#include "sim/descriptor_check.h"

#include <string.h>

#include "sim/demo.h"
#include "sim/event.h"
#include "sim/presets.h"
#include "sim/row.h"
#include "sim/settings.h"
#include "sim/slips.h"

static bool is_good_name(const char *name)
{
    return *name && strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == strlen(name);
}

static bool check_setting(const KnDemo *demo, int slot, Error *error)
{
    const KnSetting s = kn_setting(demo, slot);
    if (!is_good_name(s.name))
        return KN_FAIL(error, "the name of setting %d must be lower-case words joined by '-'",
                       slot);
    if (kn_find_setting(demo, s.name, error) != slot)
        return KN_FAIL(error, "there is already a setting called '%s'", s.name);
    if (!(s.value >= s.range[0] && s.value <= s.range[1]))
        return KN_FAIL(error, "the default of '%s' is outside its range, %s", s.name,
                       kn_setting_range(demo, slot).text);
    if (s.mistakes && !(s.choices && s.method))
        return KN_FAIL(error, "'%s' has .mistakes, so it needs .choices and .method", s.name);
    if (!kn_check_slips(demo, slot))
        return KN_FAIL(
            error,
            "the .slips of '%s' must each be like \"0: words\" or \"times NAME: words\", "
            "and it must be a number",
            s.name);
    if (s.aimed && kn_column_kind(demo, kn_find_column(demo, s.name)) != A_VELOCITY)
        return KN_FAIL(error, "'%s' is .aimed, so it needs the name of a velocity's column",
                       s.name);
    return true;
}

static bool check_preset(const KnDemo *demo, const KnPreset *preset, Error *error)
{
    GivenSettings given;
    if (!kn_read_given(demo, preset->when, &given, error))
        return false;
    for (int slot = 0; slot < KN_SLOTS; slot++) {
        const KnSetting s = kn_setting(demo, slot);
        if (given.has[slot] && !(s.choices && s.restarts))
            return KN_FAIL(error, "the preset '%s' needs a choice that restarts", preset->when);
    }
    return kn_read_given(demo, preset->then, &given, error);
}

static bool check_bodies(const KnDemo *demo, Error *error)
{
    if (demo->crowd && !demo->count && !demo->step)
        return KN_FAIL(error, "a crowd needs .count and .step");
    if (demo->crowd && !demo->count)
        return KN_FAIL(error, "a crowd needs .count, the hook that says how many bodies it has");
    if (demo->crowd && !demo->step)
        return KN_FAIL(error, "a crowd needs .step, the hook that moves its bodies; to have the "
                              "library move them, leave out .crowd");
    if (kn_is_pile(demo) && demo->step)
        return KN_FAIL(error, "with a .step, .bodies must be 1 to %d; for more, set .crowd",
                       KN_MAX_BODIES);
    if (!demo->crowd && (demo->bodies < 0 || demo->bodies > KN_MAX_PILE))
        return KN_FAIL(error, ".bodies must be 1 to %d; for more, set .crowd", KN_MAX_PILE);
    if (demo->body_state_size > 4096)
        return KN_FAIL(error, ".body_state_size can be 4096 at most");
    if (demo->constraints && demo->step)
        return KN_FAIL(error, "it has a .step of its own, which would ignore its .constraints");
    return true;
}

static bool check_keys(const KnDemo *demo, Error *error)
{
    if (kn_key_count(demo) > KN_MAX_KEYS)
        return KN_FAIL(error, "the most it can have is %d keys", KN_MAX_KEYS);
    for (int key = 0; key < kn_key_count(demo); key++) {
        const char *name = demo->keys[key].name;
        const bool is_character = strlen(name) == 1 && *name != '-';
        if (!is_good_name(name) || (!is_character && kn_list_find(KEY_NAMES, name) < 0))
            return KN_FAIL(error,
                           "there is no key '%.60s'; the names are left, right, up, down, "
                           "space, enter, a to z, and 0 to 9",
                           name);
        if (kn_find_key(demo, name, error) != key)
            return KN_FAIL(error, "the key '%s' is in .keys twice", name);
    }
    return true;
}

bool kn_check_descriptor(const KnDemo *demo, Error *error)
{
    if (!demo->draw)
        return KN_FAIL(error, "it has no .draw");
    if (kn_own_setting_count(demo) > KN_MAX_SETTINGS ||
        kn_list_count(demo->readouts) > KN_MAX_READOUTS)
        return KN_FAIL(error, "the most it can have is %d settings and %d readouts",
                       KN_MAX_SETTINGS, KN_MAX_READOUTS);
    if (kn_list_count(demo->units.readouts) > kn_list_count(demo->readouts))
        return KN_FAIL(error, ".units.readouts has more units than .readouts has names");
    if (!check_bodies(demo, error) || !check_keys(demo, error))
        return false;
    for (int slot = -1; kn_next_setting(demo, &slot);)
        if (!check_setting(demo, slot, error))
            return false;
    for (const KnPreset *preset = demo->presets; preset && preset->when; preset++)
        if (!check_preset(demo, preset, error))
            return false;
    GivenSettings given;
    return kn_read_given(demo, demo->in_browser, &given, error) || KN_FAIL_AT(error, ".in_browser");
}
