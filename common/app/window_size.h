/* The size that a window opens at. */
#ifndef KN_WINDOW_SIZE_H
#define KN_WINDOW_SIZE_H

#include "app/app.h"

/* Suits the scene's size to the screen, unless the user has asked for just those pixels. */
void kn_fit_view_to_screen(App *app, ScreenRoom room);

#endif
