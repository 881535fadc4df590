/* The recent past, for trails, arrows and plots. It is kept in rings, where the newest sample
 * replaces the oldest. Like a world, it is one block that can be copied with memcpy. */
#ifndef KN_TRACE_H
#define KN_TRACE_H

#include <kinema.h>

enum { TRACE_SAMPLES = 1024, TRACED_BODIES = 8 };

/* Where one body was. A trail breaks between two spots whose counts of jumps differ. */
typedef struct Spot {
    KnVec pos;
    uint32_t jumps;
} Spot;

typedef struct Sample {
    double t;
    Spot spot[]; /* of each traced body */
} Sample;

/* The largest sizes among the traced bodies, slowly forgotten. */
typedef struct Peaks {
    double speed, force, acceleration;
} Peaks;

typedef struct Trace Trace;

/* It keeps rows for plots only `with_rows`. They reach back at least `plot_seconds`. */
Trace *kn_trace_new(const KnWorld *w, bool with_rows, double plot_seconds);
size_t kn_trace_size(const Trace *trace);

/* Call after each step; it takes a sample when one is due. */
void kn_trace_step(Trace *trace, const KnWorld *w);

/* The user has put a body somewhere else, so the trails start again from here. */
void kn_trace_cut(Trace *trace, const KnWorld *w);

/* The samples that a trail should pass through, from the oldest. Returns how many. */
int kn_trace_trail(const Trace *trace, double now, const Sample *out[TRACE_SAMPLES + 1]);

/* The rows still held, from the oldest. Each has the columns of sim/row.h. */
int kn_trace_row_count(const Trace *trace);
const double *kn_trace_row(const Trace *trace, int index);

/* The steps between two rows, if a long run has thinned them out a lot. Otherwise 0. */
int64_t kn_trace_thinned_stride(const Trace *trace);

Peaks kn_trace_peaks(const Trace *trace);

/* How many of the first bodies have trails. */
int kn_traced_bodies(const KnWorld *w);

#endif
