/* A fingerprint, or hash, is one number that almost surely changes if any of many others does. */
#ifndef KN_FINGERPRINT_H
#define KN_FINGERPRINT_H

#include <stdint.h>
#include <string.h>

/* Mixes some more numbers into a fingerprint. */
static inline uint64_t kn_fingerprint(uint64_t so_far, const double *numbers, int count)
{
    const uint64_t odd = 0x9e3779b97f4a7c15; /* 2^64 over the golden ratio */
    uint64_t mixed = 0;
    for (int i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        mixed = (mixed + (bits ^ bits >> 32)) * odd;
    }
    return (so_far ^ so_far >> 32 ^ mixed) * odd + 1;
}

#endif
