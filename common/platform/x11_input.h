/* What x11.c needs from x11_input.c. */
#ifndef KN_X11_INPUT_H
#define KN_X11_INPUT_H

#include <X11/Xlib.h>

/* Starts to collect what kn_next_missed_input gives. */
void kn_listen_to_window(Display *display, Window window);

/* For a key of a layout with no Latin letters, the American character in its place. Otherwise 0. */
int kn_key_by_position(XKeyEvent *event);

#endif
