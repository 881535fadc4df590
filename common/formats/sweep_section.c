#include "formats/sweep_section.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "formats/sweep_text.h"
#include "sim/settings.h"

static bool read_kept(const KnDemo *demo, char *names, Sweep *sweep, Error *error)
{
    for (const char *name; (name = kn_next_word(&names, ", \t"));) {
        const int slot = kn_find_setting(demo, name, error);
        if (slot < 0)
            return false;
        sweep->keep[slot] = true;
    }
    return true;
}

static bool has_semicolon_between_numbers(const char *text)
{
    const char *mark = text + strcspn(text, "#;");
    return *mark == ';' && mark > text && isdigit((unsigned char)mark[-1]) &&
           isdigit((unsigned char)mark[1 + strspn(mark + 1, " -.")]);
}

bool kn_read_sweep_key(SweepSection *section, Scene *scene, int key, const IniEntry *entry,
                       Error *error)
{
    Sweep *sweep = &scene->sweep;
    if (key == SWEPT_VALUES && has_semicolon_between_numbers(entry->value))
        return KN_FAIL(error, "';' starts a comment; part the values with commas, as in 3.5, 4.5");
    char *value = kn_unquote(kn_ini_uncomment(entry->value));
    double number = 0;
    if (!section->line[key])
        section->line[key] = entry->line;
    switch (key) {
    case SWEPT_SETTING:
        sweep->slot = kn_find_setting(scene->demo, value, error);
        return sweep->slot >= 0;
    case SWEPT_VALUES:
        kn_buffer_print(&section->values, "%s%s", section->values.size ? " ," : "", value);
        return true;
    case SWEEP_KEEP:
        return read_kept(scene->demo, value, sweep, error);
    case SWEEP_FOLLOW:
        if (!kn_read_in_range(value, 1, MAX_SHOWN_RUNS, true, &number, error))
            return false;
        sweep->followed = (int)number - 1;
        return true;
    case SWEEP_MATCH:
        if (!kn_read_choice(SWEEP_MATCHES, value, &number, error))
            return false;
        sweep->matches_steps = number > 0;
        return true;
    default:
        return kn_read_in_range(value, 0, LONGEST_TIME, false, &sweep->seconds, error);
    }
}

/* What the section leaves out follows from the rest of the scene. */
static void fill_in(const SweepSection *section, Scene *scene)
{
    Sweep *sweep = &scene->sweep;
    if (!section->line[SWEEP_FOLLOW])
        sweep->followed = kn_finest_shown_run(scene);
    if (!section->line[SWEEP_MATCH])
        sweep->matches_steps = scene->steps >= 0 && !section->line[SWEEP_TIME];
    if (section->line[SWEEP_TIME] && scene->steps < 0 && !sweep->matches_steps)
        kn_set_duration(scene, sweep->seconds);
}

bool kn_finish_sweep_section(SweepSection *section, Scene *scene, const char *source, Error *error)
{
    const long *line = section->line;
    for (int key = 0; key < SWEEP_KEY_COUNT; key++)
        if (line[key] && !(line[SWEPT_SETTING] && line[SWEPT_VALUES]))
            return KN_FAIL(error, "%s:%ld: a sweep needs both 'setting' and 'values'", source,
                           line[key]);
    if (!line[SWEPT_VALUES])
        return true;
    if (!kn_read_sweep_values(scene->demo, section->values.bytes, &scene->sweep, error))
        return KN_FAIL_AT(error, "%s:%ld", source, line[SWEPT_VALUES]);
    if (scene->sweep.followed >= scene->sweep.count)
        return KN_FAIL(error, "%s:%ld: follow: the sweep has only %d runs", source,
                       line[SWEEP_FOLLOW], scene->sweep.count);
    if (scene->sweep.seconds > kn_longest_duration(scene))
        return KN_FAIL(error, "%s:%ld: time: that is more than %g steps", source, line[SWEEP_TIME],
                       MAX_STEPS);
    fill_in(section, scene);
    return true;
}
