/* A demo's own table of settings and the ones that all demos share, as one list of numbered slots.
 * The slot of a setting is its index in w->set. */
#ifndef KN_SETTINGS_H
#define KN_SETTINGS_H

#include "base/error.h"
#include "base/names.h"

/* With every default filled in. The name is NULL for a slot that this demo does not use. */
KnSetting kn_setting(const KnDemo *demo, int slot);

/* How many lines the demo's own table has. */
int kn_own_setting_count(const KnDemo *demo);

/* Visits the slots in use: for (int slot = -1; kn_next_setting(demo, &slot);) */
bool kn_next_setting(const KnDemo *demo, int *slot);

/* The slot with this name, or else -1 and a reason. */
int kn_find_setting(const KnDemo *demo, const char *name, Error *error);

void kn_default_settings(const KnDemo *demo, double *set);

/* Reads a value as a flag or a scene gives it. */
bool kn_read_setting(const KnDemo *demo, int slot, const char *text, double *value, Error *error);

/* Reads one of "a|b|c", and gives its position. */
bool kn_read_choice(const char *choices, const char *text, double *value, Error *error);

/* A value as a scene spells it. */
Name kn_setting_text(const KnDemo *demo, int slot, double value);

/* The same value, but 1/60 for 0.016666666666666666. It still reads back exactly. */
Name kn_setting_for_reader(const KnDemo *demo, int slot, double value);

/* What a setting may be: "0 to 1", "0 to 50 m/s", or "walls, track". */
Advice kn_setting_range(const KnDemo *demo, int slot);

#endif
