/* Round-numbered marks along an axis. */
#ifndef KN_SCALES_H
#define KN_SCALES_H

#include "base/number.h"

typedef struct Ticks {
    double step;
    double first; /* tick i stands at (first + i) * step */
    int count;
} Ticks;

/* Ticks in [low, high], at least `spacing` apart. None where a double cannot tell them apart. */
Ticks kn_ticks(double low, double high, double spacing);

double kn_tick(Ticks ticks, int i);
Digits kn_tick_label(Ticks ticks, int i);

#endif
