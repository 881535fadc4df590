/* Between a setting's value and a place along its slider, from 0 to 1. */
#ifndef KN_SLIDER_H
#define KN_SLIDER_H

double kn_slider_place(int slot, double value);

/* A round value near that place. If it would make no valid start beside the other settings, the
 * nearest that does on the way there. */
double kn_slider_value(const double *set, int slot, double place);

/* The next such value up (1) or down (-1). A choice goes round. */
double kn_slider_nudge(const double *set, int slot, int way);

#endif
