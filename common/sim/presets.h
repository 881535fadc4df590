/* Changing settings. A choice may bring other values with it: see KnPreset in kinema.h. */
#ifndef KN_PRESETS_H
#define KN_PRESETS_H

#include "base/error.h"

/* Values from one source, such as a scene or the flags. */
typedef struct GivenSettings {
    bool has[KN_SLOTS];
    double value[KN_SLOTS];
} GivenSettings;

/* Reads one half of a preset: "name=value name=value". */
bool kn_read_given(const KnDemo *demo, const char *text, GivenSettings *given, Error *error);

/* Changes one setting, and those that go with it. */
void kn_change_setting(const KnDemo *demo, double *set, int slot, double value);

/* Sets the values that go with a setting's present choice, as if it had just been made. */
void kn_follow_presets_of(const KnDemo *demo, double *set, int slot);

/* Changes all that were given. A value that was given wins over one that a preset brings. */
void kn_apply_given(const KnDemo *demo, double *set, const GivenSettings *given);

#endif
