/* How exact a table's numbers are. A law fits if it misses by no more than that. */
#ifndef KN_INFER_PRECISION_H
#define KN_INFER_PRECISION_H

#include "infer/track.h"

/* The most digits that any number of a column has shown. Start with zeros. */
typedef struct Printing {
    int decimals;    /* after the point */
    int significant; /* from the first that is not zero */
} Printing;

void kn_note_digits(Printing *printing, double value);

/* What one unit in the last printed digit of this value is worth. */
double kn_last_digit(Printing printing, double value);

/* Sets the noise of every row from the printed digits, and the track's size and roundoff. */
void kn_set_printed_noise(Track *track);

/* Corrects those from a smooth stretch, whose scatter shows what the digits cannot. */
void kn_measure_noise(Track *track, Span smooth);

/* A program may compute in float and then convert its units in double. False if the track allows
 * for that already. */
bool kn_allow_for_float(Track *track);

/* Whole numbers may be rounded, or they may be exact, as when a ball moves 5 pixels a step. */
bool kn_may_be_exact(const Track *track, Span flight);
void kn_take_as_exact(Track *track);

/* The number with the fewest digits that is within `doubt` of the value. */
double kn_roundest(double value, double doubt);

#endif
