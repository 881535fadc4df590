/* The wrong values that a demo suspects for one of its numbers: a setting's .slips. */
#ifndef KN_SLIPS_H
#define KN_SLIPS_H

#include <kinema.h>

typedef struct Slip {
    double value;
    const char *words; /* for the learner; they are not ended by a zero */
    int length;
} Slip;

/* Reads the slip with this index, as it would be under these settings. False if there is none. */
bool kn_read_slip(const KnDemo *demo, const double *set, int slot, int index, Slip *slip);

/* False if one cannot be read. */
bool kn_check_slips(const KnDemo *demo, int slot);

#endif
