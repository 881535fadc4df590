#include "sim/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "physics/integrate.h"
#include "sim/demo.h"

int kn_own_setting_count(const KnDemo *demo)
{
    int count = 0;
    while (demo->settings && demo->settings[count].name)
        count++;
    return count;
}

static KnSetting shared_setting(const KnDemo *demo, int slot)
{
    const double dt = kn_default_dt(demo);
    const double speed = kn_default_speed(demo);
    if (!kn_has_integrator(demo) && (slot == KN_INTEGRATOR || slot == KN_CLASSIC))
        return (KnSetting){0};
    switch (slot) {
    case KN_DT:
        return (KnSetting){"dt",
                           dt,
                           "simulated seconds in one step",
                           .range = {fmin(1e-7, dt / 1000), fmax(100, dt * 1000)},
                           .slider = {dt / 10, dt * 50},
                           .restarts = true};
    case KN_SEED:
        return (KnSetting){"seed",
                           1,
                           "picks the random numbers",
                           .range = {0, 1e15},
                           .slider = {1, 100},
                           .whole = true,
                           .restarts = true};
    case KN_SPEED:
        return (KnSetting){"speed", speed, "simulated seconds per real second",
                           .range = {fmin(1e-4, speed / 1000), fmax(1e6, speed * 1000)},
                           .slider = {speed / 20, speed * 20}};
    case KN_INTEGRATOR:
        return (KnSetting){"integrator",
                           VERLET,
                           "how a step is computed",
                           .choices = INTEGRATOR_NAMES,
                           .method = true,
                           .mistakes = "it moves first, with the old velocity|"
                                       "it changes the velocity, then moves with the new one"};
    case KN_CLASSIC:
        return (KnSetting){"classic",
                           0,
                           "the textbook's rule, faults included",
                           .choices = "off|on",
                           .restarts = true,
                           .method = true};
    default:
        return (KnSetting){0};
    }
}

KnSetting kn_setting(const KnDemo *demo, int slot)
{
    const bool is_own = slot >= 0 && slot < kn_own_setting_count(demo);
    KnSetting s = is_own ? demo->settings[slot] : shared_setting(demo, slot);
    if (s.choices) {
        s.range[0] = 0;
        s.range[1] = kn_list_count(s.choices) - 1;
        s.whole = true;
    } else if (s.range[0] == s.range[1]) {
        s.range[1] = demo->units.length || fabs(s.value) > 1e7 ? 1e50 : 1e7;
        s.range[0] = -s.range[1];
        if (s.slider[0] == s.slider[1] && s.range[1] > 1e7) {
            s.slider[0] = s.value != 0 ? fmin(0, 4 * s.value) : -10;
            s.slider[1] = s.value != 0 ? fmax(0, 4 * s.value) : 10;
        }
    }
    if (s.slider[0] == s.slider[1])
        memcpy(s.slider, s.range, sizeof s.slider);
    for (int end = 0; end < 2; end++)
        s.slider[end] = kn_clamp(s.slider[end], s.range[0], s.range[1]);
    /* The number keys set the first setting, and start afresh. */
    s.restarts = s.restarts || s.aimed || slot == 0;
    s.help = s.help ? s.help : "";
    s.unit = s.unit ? s.unit : "";
    return s;
}

bool kn_next_setting(const KnDemo *demo, int *slot)
{
    while (++*slot < KN_SLOTS)
        if (kn_setting(demo, *slot).name)
            return true;
    return false;
}

int kn_find_setting(const KnDemo *demo, const char *name, Error *error)
{
    char names[1024] = "";
    for (int slot = -1; kn_next_setting(demo, &slot);) {
        if (kn_same_name(kn_setting(demo, slot).name, name))
            return slot;
        kn_list_add(names, sizeof names, kn_setting(demo, slot).name);
    }
    kn_set_error(error, "%s has no setting '%.60s'; %s", demo->name, name,
                 kn_advice(names, name, "").text);
    return -1;
}

bool kn_read_choice(const char *choices, const char *text, double *value, Error *error)
{
    char copy[128];
    snprintf(copy, sizeof copy, "%s", text);
    const char *word = kn_unquote(copy);
    int index = kn_list_find(choices, word);
    /* "yes" is as good as "on", and "2.0" is as good as "2". */
    bool on = false;
    double number = 0;
    if (index < 0 && kn_read_switch(word, &on, error))
        index = kn_list_find(choices, on ? "on" : "off");
    if (index < 0 && kn_read_decimal(word, &number))
        index = kn_list_find(choices, kn_exact_digits(number).text);
    if (index < 0)
        return KN_FAIL(error, "'%.60s' is not one of %s; %s", word, choices,
                       kn_advice(choices, word, "").text);
    *value = index;
    return true;
}

bool kn_read_setting(const KnDemo *demo, int slot, const char *text, double *value, Error *error)
{
    const KnSetting s = kn_setting(demo, slot);
    if (s.choices)
        return kn_read_choice(s.choices, text, value, error);
    return kn_read_in_range(text, s.range[0], s.range[1], s.whole, value, error);
}

Name kn_setting_text(const KnDemo *demo, int slot, double value)
{
    const char *choices = kn_setting(demo, slot).choices;
    return choices ? kn_list_item(choices, (int)value)
                   : kn_list_item(kn_exact_digits(value).text, 0);
}

Name kn_setting_for_reader(const KnDemo *demo, int slot, double value)
{
    Name name = kn_setting_text(demo, slot, value);
    const bool is_fraction = fabs(value) < 1 && value != 0 && 1 / round(1 / value) == value;
    if (is_fraction && kn_character_count(name.text) > 10)
        snprintf(name.text, sizeof name.text, "1/%s", kn_exact_digits(round(1 / value)).text);
    return name;
}

Advice kn_setting_range(const KnDemo *demo, int slot)
{
    const KnSetting s = kn_setting(demo, slot);
    Advice range = {""};
    for (int i = 0; i < kn_list_count(s.choices); i++)
        kn_append(range.text, sizeof range.text, "%s%s", i ? ", " : "",
                  kn_list_item(s.choices, i).text);
    if (!s.choices)
        kn_append(range.text, sizeof range.text, "%s to %s%s%s", kn_compact_digits(s.range[0]).text,
                  kn_compact_digits(s.range[1]).text,
                  *s.unit && strcmp(s.unit, "°") != 0 ? " " : "", s.unit);
    return range;
}

void kn_default_settings(const KnDemo *demo, double *set)
{
    for (int slot = 0; slot < KN_SLOTS; slot++)
        set[slot] = kn_setting(demo, slot).value;
}
