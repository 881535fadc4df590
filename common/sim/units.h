/* The units of a demo's numbers, as text to show. One that the demo does not give is empty. */
#ifndef KN_UNITS_H
#define KN_UNITS_H

#include "base/text.h"

Name kn_length_unit(const KnDemo *demo);
Name kn_speed_unit(const KnDemo *demo);
Name kn_acceleration_unit(const KnDemo *demo);
Name kn_force_unit(const KnDemo *demo);
Name kn_column_unit(const KnDemo *demo, int column);

/* A time in seconds, with decimals enough to see it change at the demo's own speed. */
Name kn_time_text(const KnDemo *demo, double t);

/* "9.8" and "m/s²" make "9.8 m/s²". */
Name kn_quantity(const char *number, const char *unit);

/* "gravity" and "m/s²" make "gravity (m/s²)". */
Name kn_name_with_unit(const char *name, const char *unit);

/* The same for a column of the CSV, and for a setting. */
Name kn_column_label(const KnDemo *demo, int column);
Name kn_setting_label(const KnDemo *demo, int slot);

#define DAY 86400.0 /* seconds */

/* Whether it runs so fast that kn_time_text gives days and years. */
bool kn_counts_days(const KnDemo *demo);

#endif
