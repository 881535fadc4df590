#include "sim/units.h"

#include <string.h>

#include "sim/demo.h"
#include "sim/row.h"
#include "sim/settings.h"

static Name followed_by(const char *unit, const char *ending)
{
    Name name = {""};
    if (unit && *unit)
        kn_append(name.text, sizeof name.text, "%s%s", unit, ending);
    return name;
}

Name kn_length_unit(const KnDemo *demo)
{
    return followed_by(demo->units.length, "");
}

Name kn_speed_unit(const KnDemo *demo)
{
    return followed_by(demo->units.length, "/s");
}

Name kn_acceleration_unit(const KnDemo *demo)
{
    return followed_by(demo->units.length, "/s²");
}

Name kn_force_unit(const KnDemo *demo)
{
    return followed_by(demo->units.force, "");
}

Name kn_column_unit(const KnDemo *demo, int column)
{
    const char *of_readouts = demo->units.readouts ? demo->units.readouts : "";
    switch (kn_column_kind(demo, column)) {
    case A_TIME:
        return (Name){"s"};
    case A_POSITION:
        return kn_length_unit(demo);
    case A_VELOCITY:
        return kn_speed_unit(demo);
    case AN_ENERGY:
        return followed_by(demo->units.energy, "");
    case A_READOUT:
        return kn_list_item(of_readouts, column - kn_first_readout_column(demo));
    default:
        return (Name){""};
    }
}

bool kn_counts_days(const KnDemo *demo)
{
    return demo->units.length && kn_default_speed(demo) >= DAY / 10;
}

Name kn_time_text(const KnDemo *demo, double t)
{
    const int decimals = (int)kn_clamp(1 - floor(log10(kn_default_speed(demo))), 2, 20);
    Name text = {""};
    if (!kn_counts_days(demo))
        kn_append(text.text, sizeof text.text, "%.*f s", decimals, t);
    else if (t < 1000 * DAY)
        kn_append(text.text, sizeof text.text, "%.1f days", t / DAY);
    else
        kn_append(text.text, sizeof text.text, "%.4g years", t / (365.25 * DAY));
    return text;
}

Name kn_quantity(const char *number, const char *unit)
{
    Name text = {""};
    const bool has_space = *unit && strcmp(unit, "°") != 0;
    kn_append(text.text, sizeof text.text, has_space ? "%s %s" : "%s%s", number, unit);
    return text;
}

Name kn_name_with_unit(const char *name, const char *unit)
{
    Name text = {""};
    kn_append(text.text, sizeof text.text, *unit ? "%s (%s)" : "%s%s", name, unit);
    return text;
}

Name kn_column_label(const KnDemo *demo, int column)
{
    return kn_name_with_unit(kn_column_name(demo, column).text, kn_column_unit(demo, column).text);
}

Name kn_setting_label(const KnDemo *demo, int slot)
{
    const KnSetting s = kn_setting(demo, slot);
    return kn_name_with_unit(s.name, s.unit);
}
