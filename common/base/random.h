/* Random numbers that are the same on every machine. */
#ifndef KN_RANDOM_H
#define KN_RANDOM_H

#include <stdint.h>

/* The next number in [0, 1). Any state is a good seed. */
double kn_next_random(uint64_t *state);

#endif
