/* The readouts of demos/swing.c. The period is timed, as it would be in a laboratory. */
#include "swing.h"

double angle_of_rod(const KnWorld *w, int index)
{
    const KnVec rod = kn_sub(w->body[index].pos, top_of_rod(w, index));
    return atan2(rod.x, -rod.y);
}

void reset_stopwatch(KnWorld *w)
{
    Stopwatch *watch = kn_state(w);
    *watch = (Stopwatch){.angle = angle_of_rod(w, 0), .period = NAN};
}

/* A swing passes the bottom twice in a period, and a rod that goes over the top passes it once. */
void time_the_swing(KnWorld *w)
{
    Stopwatch *watch = kn_state(w);
    const double angle = angle_of_rod(w, 0);
    const double turned = angle - watch->angle;
    if ((angle < 0) != (watch->angle < 0) && fabs(turned) < KN_PI) {
        const double passed = w->t - w->set[KN_DT] * angle / turned;
        const double way = copysign(1, turned);
        if (watch->way != 0)
            watch->period = (way == watch->way ? 1 : 2) * (passed - watch->passed);
        watch->passed = passed;
        watch->way = way;
    }
    watch->angle = angle;
}

void measure(const KnWorld *w, double *readout)
{
    const Stopwatch *watch = kn_read_state(w);
    readout[0] = watch->period;
    readout[1] = angle_of_rod(w, 0) / KN_DEGREE;
    if (w->count > 1)
        readout[2] = angle_of_rod(w, 1) / KN_DEGREE;
    readout[3] = kn_length(w->body[0].pos) - w->set[LENGTH];
}
