/* The pictures on the toolbar's buttons. */
#ifndef KN_ICONS_H
#define KN_ICONS_H

#include "draw/canvas.h"

typedef enum Icon {
    PAUSE_ICON,
    PLAY_ICON,
    BACK_ICON,
    FORWARD_ICON,
    RESTART_ICON,
    SLIDERS_ICON,
    LAYERS_ICON,
    CHART_ICON,
    BOOK_ICON,
    CAMERA_ICON,
    CONTRAST_ICON,
    HELP_ICON
} Icon;

/* Draws in pixels, about 16 points across. */
void kn_draw_icon(KnCanvas *c, Icon icon, KnVec centre, KnColor color);

#endif
