/* Picking a body up. kinema.h has kn_grab, kn_throw, kn_drag and kn_drop. */
#ifndef KN_GRAB_H
#define KN_GRAB_H

#include <kinema.h>

/* Lets go of the other bodies of a chain that kn_grab has pulled taut. */
void kn_let_chain_go(KnWorld *w);

#endif
