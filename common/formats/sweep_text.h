/* The values of a sweep as text: "0:1:11" or "euler, rk4". */
#ifndef KN_SWEEP_TEXT_H
#define KN_SWEEP_TEXT_H

#include "base/buffer.h"
#include "sim/sweep.h"

#define SWEEP_MATCHES "time|steps"

/* Reads the values for sweep->slot, and checks each. It cuts the text up. */
bool kn_read_sweep_values(const KnDemo *demo, char *text, Sweep *sweep, Error *error);

/* Reads "NAME=VALUES" as a flag gives it, or "none", in place of any sweep that there was. */
bool kn_read_sweep(const KnDemo *demo, const char *text, Sweep *sweep, Error *error);

/* Writes them as `values` lines of a scene. */
void kn_write_sweep_values(const KnDemo *demo, const Sweep *sweep, Buffer *out);

#endif
