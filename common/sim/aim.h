/* What aiming by a drag means for the settings. kinema.h has the rest of aim.c. */
#ifndef KN_AIM_H
#define KN_AIM_H

#include <kinema.h>

/* The world's settings, but with the last aims in those that are `aimed`. */
void kn_settings_as_aimed(const KnWorld *w, double set[KN_SLOTS]);

#endif
