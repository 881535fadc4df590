/* Picking a body up. kinema.h has kn_grab, kn_throw, kn_drag and kn_drop. */
#ifndef KN_GRAB_H
#define KN_GRAB_H

#include <kinema.h>

/* Whether kn_grab is holding the pointer's body. */
bool kn_has_body_in_hand(const KnWorld *w);

/* For when the button comes up, after the demo's `release` hook. */
void kn_end_grab(KnWorld *w);

#endif
