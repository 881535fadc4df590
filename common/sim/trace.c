#include "sim/trace.h"

#include <stdlib.h>
#include <string.h>

#include "sim/demo.h"
#include "sim/row.h"
#include "sim/support.h"
#include "sim/world.h"

/* When a ring takes its samples. */
typedef struct Schedule {
    int64_t stride;     /* steps between regular samples */
    bool has_extras;    /* an impact or a jump may get a sample of its own */
    int64_t taken;      /* how many samples there have ever been */
    int64_t corners;    /* the count of impacts and jumps at the last sample */
    int64_t next_due;   /* the step of the next regular sample */
    int64_t next_extra; /* the first step that may have an extra one */
} Schedule;

struct Trace {
    size_t sample_size, row_size; /* in bytes */
    Schedule samples, rows;
    double trail_seconds;
    int64_t trail_start; /* the number of the first sample that a trail may use */
    Peaks peaks;
    double store[]; /* the ring of samples, the point where the trail starts, the ring of rows */
};

enum { TRAIL_START_PLACE = TRACE_SAMPLES, SAMPLE_PLACES };

int kn_traced_bodies(const KnWorld *w)
{
    if (!kn_follows_each_body(w->demo))
        return 0;
    return w->count < TRACED_BODIES ? w->count : TRACED_BODIES;
}

/* ---- The rings -------------------------------------------------------------------------- */

static size_t sample_offset(const Trace *trace, int64_t place)
{
    return (size_t)place * trace->sample_size;
}

static size_t row_offset(const Trace *trace, int64_t place)
{
    return sample_offset(trace, SAMPLE_PLACES) + (size_t)place * trace->row_size;
}

size_t kn_trace_size(const Trace *trace)
{
    return sizeof *trace + row_offset(trace, TRACE_SAMPLES);
}

static int held_count(const Schedule *ring)
{
    return ring->taken < TRACE_SAMPLES ? (int)ring->taken : TRACE_SAMPLES;
}

/* Index 0 is the oldest that is still held. */
static int64_t place_of(const Schedule *ring, int index)
{
    return (ring->taken - held_count(ring) + index) % TRACE_SAMPLES;
}

static bool is_due(Schedule *ring, const KnWorld *w)
{
    int64_t corners = w->impacts;
    for (int i = 0; i < kn_traced_bodies(w); i++)
        corners += kn_jump_count(w, i);
    if (w->step >= ring->next_due)
        ring->next_due += ring->stride;
    else if (ring->has_extras && corners != ring->corners && w->step >= ring->next_extra)
        ring->next_extra = ring->next_due; /* one more, so that a bounce has its corner */
    else
        return false;
    ring->corners = corners;
    return true;
}

/* ---- Taking samples --------------------------------------------------------------------- */

static void store_sample(Trace *trace, int64_t place, const KnWorld *w)
{
    Sample *sample = (void *)((char *)trace->store + sample_offset(trace, place));
    sample->t = w->t;
    for (int i = 0; i < kn_traced_bodies(w); i++)
        sample->spot[i] = (Spot){w->body[i].pos, kn_jump_count(w, i)};
}

static void store_row(Trace *trace, int64_t place, const KnWorld *w)
{
    Row row;
    kn_measure_row(w, &row); /* aside first, since the user may quit during it */
    memcpy((char *)trace->store + row_offset(trace, place), row.value, trace->row_size);
}

/* A peak fades to a half in about 280 samples, which take five real seconds. */
static void update_peaks(Peaks *peaks, const KnWorld *w)
{
    const double kept = 0.9975;
    *peaks = (Peaks){kept * peaks->speed, kept * peaks->force, kept * peaks->acceleration};
    /* A rod's tension can be far above the demo's own forces, so it must count too. */
    KnForces *with_constraints = kn_is_mechanism(w->demo) ? kn_all_forces(w) : NULL;
    for (int i = 0; i < kn_traced_bodies(w); i++) {
        KnForces forces;
        if (with_constraints)
            forces = with_constraints[i];
        else
            kn_gather_forces(w, i, &forces);
        peaks->speed = fmax(peaks->speed, kn_length(w->body[i].vel));
        peaks->force = fmax(peaks->force, kn_largest_force(&forces));
        peaks->acceleration = fmax(peaks->acceleration, kn_length(forces.total) / w->body[i].mass);
    }
    free(with_constraints);
}

void kn_trace_step(Trace *trace, const KnWorld *w)
{
    if (trace->row_size > 0 && is_due(&trace->rows, w)) {
        store_row(trace, trace->rows.taken % TRACE_SAMPLES, w);
        trace->rows.taken++;
    }
    if (is_due(&trace->samples, w)) {
        store_sample(trace, trace->samples.taken++ % TRACE_SAMPLES, w);
        update_peaks(&trace->peaks, w);
    }
}

void kn_trace_cut(Trace *trace, const KnWorld *w)
{
    trace->trail_start = trace->samples.taken;
    store_sample(trace, TRAIL_START_PLACE, w);
}

/* Extras can double the number of samples, so there are none unless that many would fit. */
static Schedule schedule_that_spans(double steps, int64_t least_stride)
{
    const double stride = fmax((double)least_stride, ceil(steps / (TRACE_SAMPLES - 1)));
    return (Schedule){.stride = (int64_t)fmin(stride, 1e15),
                      .has_extras = 2 * (steps / stride + 1) <= TRACE_SAMPLES};
}

Trace *kn_trace_new(const KnWorld *w, bool with_rows, double plot_seconds)
{
    /* There is about one sample for each frame at the demo's own speed, whatever the `speed`
     * setting is. The energy of a crowd costs as much as a step, so it gets fewer. */
    const double speed = kn_pace(w);
    const double trail_seconds = w->demo->trail > 0 ? w->demo->trail : 4 * speed;
    const double samples_per_real_second = w->demo->crowd ? 6 : 60;
    const double apart = fmax(speed / samples_per_real_second, trail_seconds / TRACE_SAMPLES);
    const int64_t stride = (int64_t)fmax(1, round(apart / w->set[KN_DT]));
    const Trace head = {
        .sample_size = sizeof(Sample) + (size_t)kn_traced_bodies(w) * sizeof(Spot),
        .row_size = with_rows ? (size_t)kn_column_count(w->demo) * sizeof(double) : 0,
        .samples = {.stride = stride, .has_extras = true},
        .rows = schedule_that_spans(plot_seconds / w->set[KN_DT], stride),
        .trail_seconds = trail_seconds,
    };
    Trace *trace = kn_allocate(1, kn_trace_size(&head));
    *trace = head;
    kn_trace_step(trace, w);
    store_sample(trace, TRAIL_START_PLACE, w);
    return trace;
}

/* ---- Reading them ----------------------------------------------------------------------- */

static const Sample *stored(const Trace *trace, int64_t place)
{
    return (const void *)((const char *)trace->store + sample_offset(trace, place));
}

int kn_trace_trail(const Trace *trace, double now, const Sample *out[TRACE_SAMPLES + 1])
{
    const double since = now - trace->trail_seconds;
    const int in_ring = held_count(&trace->samples);
    const int64_t first = trace->trail_start - (trace->samples.taken - in_ring);
    int count = 0;
    if (first >= 0 && stored(trace, TRAIL_START_PLACE)->t >= since)
        out[count++] = stored(trace, TRAIL_START_PLACE);
    for (int i = first > 0 ? (int)first : 0; i < in_ring; i++) {
        const Sample *sample = stored(trace, place_of(&trace->samples, i));
        if (sample->t >= since)
            out[count++] = sample;
    }
    return count;
}

int kn_trace_row_count(const Trace *trace)
{
    return held_count(&trace->rows);
}

const double *kn_trace_row(const Trace *trace, int index)
{
    return (const void *)((const char *)trace->store +
                          row_offset(trace, place_of(&trace->rows, index)));
}

int64_t kn_trace_thinned_stride(const Trace *trace)
{
    return trace->rows.stride > 4 * trace->samples.stride ? trace->rows.stride : 0;
}

Peaks kn_trace_peaks(const Trace *trace)
{
    return trace->peaks;
}
