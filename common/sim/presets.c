#include "sim/presets.h"

#include <stdio.h>

#include "sim/settings.h"

bool kn_read_given(const KnDemo *demo, const char *text, GivenSettings *given, Error *error)
{
    char copy[512];
    snprintf(copy, sizeof copy, "%s", text ? text : "");
    *given = (GivenSettings){0};
    char *rest = copy;
    for (const char *name; (name = kn_next_word(&rest, " ="));) {
        const char *value = kn_next_word(&rest, " =");
        const int slot = kn_find_setting(demo, name, error);
        if (slot < 0 ||
            !kn_read_setting(demo, slot, value ? value : "", &given->value[slot], error))
            return false;
        given->has[slot] = true;
    }
    return true;
}

typedef struct Choice {
    int slot;
    double value;
} Choice;

typedef enum Direction { LEAVING, ENTERING } Direction;

/* If the preset is for this choice, sets its values, or puts them back to their defaults. */
static void follow_preset(const KnDemo *demo, double *set, KnPreset preset, Choice choice,
                          Direction direction)
{
    GivenSettings when;
    GivenSettings then;
    Error ignored; /* a demo with its own step has no `classic`, so that preset does not read */
    if (!kn_read_given(demo, preset.when, &when, &ignored) ||
        !kn_read_given(demo, preset.then, &then, &ignored))
        return;
    if (!when.has[choice.slot] || when.value[choice.slot] != choice.value)
        return;
    for (int slot = 0; slot < KN_SLOTS; slot++)
        if (then.has[slot])
            set[slot] = direction == ENTERING ? then.value[slot] : kn_setting(demo, slot).value;
}

static void follow_presets(const KnDemo *demo, double *set, Choice choice, Direction direction)
{
    static const KnPreset for_every_demo = {"classic=on", "integrator=semi-implicit"};
    follow_preset(demo, set, for_every_demo, choice, direction);
    for (const KnPreset *preset = demo->presets; preset && preset->when; preset++)
        follow_preset(demo, set, *preset, choice, direction);
}

void kn_follow_presets_of(const KnDemo *demo, double *set, int slot)
{
    if (kn_setting(demo, slot).choices)
        follow_presets(demo, set, (Choice){slot, set[slot]}, ENTERING);
}

void kn_change_setting(const KnDemo *demo, double *set, int slot, double value)
{
    if (set[slot] != value && kn_setting(demo, slot).choices) {
        follow_presets(demo, set, (Choice){slot, set[slot]}, LEAVING);
        follow_presets(demo, set, (Choice){slot, value}, ENTERING);
    }
    set[slot] = value;
}

void kn_apply_given(const KnDemo *demo, double *set, const GivenSettings *given)
{
    for (int slot = 0; slot < KN_SLOTS; slot++)
        if (given->has[slot])
            kn_change_setting(demo, set, slot, given->value[slot]);
    /* A preset may have overwritten a value that was given, so those are all set again. */
    for (int slot = 0; slot < KN_SLOTS; slot++)
        if (given->has[slot])
            set[slot] = given->value[slot];
}
