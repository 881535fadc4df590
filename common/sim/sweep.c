#include "sim/sweep.h"

#include <stdlib.h>
#include <string.h>

#include "sim/presets.h"
#include "sim/settings.h"
#include "sim/world.h"

void kn_sweep_free(Sweep *sweep)
{
    free(sweep->value);
    *sweep = (Sweep){0};
}

/* It must come to what kn_apply_given makes of the same flags for one run alone. There the presets
 * act in the order of their slots, and a value that was given wins over them all. */
void kn_vary_settings(const KnDemo *demo, const Sweep *sweep, int run, double set[KN_SLOTS])
{
    if (sweep->count == 0)
        return;
    double before[KN_SLOTS];
    memcpy(before, set, sizeof before);
    kn_change_setting(demo, set, sweep->slot, sweep->value[run]);
    const bool brought_presets =
        kn_setting(demo, sweep->slot).choices && set[sweep->slot] != before[sweep->slot];
    for (int slot = sweep->slot + 1; slot < KN_SLOTS && brought_presets; slot++)
        if (sweep->keep[slot])
            kn_follow_presets_of(demo, set, slot);
    for (int slot = 0; slot < KN_SLOTS; slot++)
        if (sweep->keep[slot])
            set[slot] = before[slot];
    set[sweep->slot] = sweep->value[run];
}

bool kn_check_starts(const KnDemo *demo, const Sweep *sweep, const double *set, Error *error)
{
    for (int run = 0; run < sweep->count; run++) {
        double varied[KN_SLOTS];
        memcpy(varied, set, sizeof varied);
        kn_vary_settings(demo, sweep, run, varied);
        if (!kn_check_start(demo, varied, error)) {
            kn_prefix_run(demo, sweep, run, error);
            return false;
        }
    }
    return sweep->count > 0 || kn_check_start(demo, set, error);
}

void kn_prefix_run(const KnDemo *demo, const Sweep *sweep, int run, Error *error)
{
    kn_prefix_error(error, "%s = %s", kn_setting(demo, sweep->slot).name,
                    kn_setting_text(demo, sweep->slot, sweep->value[run]).text);
}

int kn_shown_count(const Sweep *sweep)
{
    return sweep->count < MAX_SHOWN_RUNS ? sweep->count : MAX_SHOWN_RUNS;
}

int kn_shown_run(const Sweep *sweep, int shown)
{
    if (sweep->count <= MAX_SHOWN_RUNS)
        return shown;
    return (int)round(shown * (sweep->count - 1.0) / (MAX_SHOWN_RUNS - 1));
}

int kn_followed_run(const Sweep *sweep)
{
    return kn_shown_run(sweep, sweep->followed);
}
