#include "sim/trace.h"

#include "base/memory.h"
#include "physics/forces.h"
#include "sim/row.h"
#include "sim/settings.h"

struct Trace {
    size_t sample_size;
    int64_t stride;  /* steps between samples */
    int64_t taken;   /* samples ever */
    int64_t cut;     /* the first sample of the trail */
    int64_t impacts; /* at the last sample */
    int64_t next_due, next_extra;
    double store[]; /* the ring, then the point where the trail starts */
};

static double trail_seconds(void)
{
    return kn_demo.trail > 0 ? kn_demo.trail : 4 * kn_setting(KN_SPEED).value;
}

int kn_traced_bodies(const KnWorld *w)
{
    return kn_demo.crowd ? 0 : w->count < TRACED_BODIES ? w->count : TRACED_BODIES;
}

size_t kn_trace_size(const Trace *trace)
{
    return sizeof *trace + (TRACE_SAMPLES + 1) * trace->sample_size;
}

static const Sample *stored(const Trace *trace, int64_t place)
{
    return (const void *)((const char *)trace->store + (size_t)place * trace->sample_size);
}

static void store(Trace *trace, int64_t place, const KnWorld *w)
{
    Sample *sample = (void *)((char *)trace->store + (size_t)place * trace->sample_size);
    sample->t = w->t;
    sample->kinetic = kn_kinetic_energy(w);
    sample->potential = kn_potential_energy(w);
    sample->vel = w->body[0].vel;
    KnForces forces;
    kn_gather_forces(w, 0, &forces);
    sample->force = kn_largest_force(&forces);
    for (int i = 0; i < kn_traced_bodies(w); i++)
        sample->pos[i] = w->body[i].pos;
}

Trace *kn_trace_new(const KnWorld *w)
{
    /* About one sample a frame at the demo's own speed, whatever the `speed` setting is. A crowd's
     * energy costs as much as a step, so it gets fewer. */
    const double apart = fmax(kn_setting(KN_SPEED).value / (kn_demo.crowd ? 6 : 60),
                              trail_seconds() / TRACE_SAMPLES);
    const Trace head = {.sample_size = sizeof(Sample) + (size_t)kn_traced_bodies(w) * sizeof(KnVec),
                        .stride = (int64_t)fmax(1, round(apart / w->set[KN_DT]))};
    Trace *trace = kn_allocate(1, kn_trace_size(&head));
    *trace = head;
    kn_trace_step(trace, w);
    store(trace, TRACE_SAMPLES, w);
    return trace;
}

void kn_trace_step(Trace *trace, const KnWorld *w)
{
    if (w->step >= trace->next_due)
        trace->next_due += trace->stride;
    else if (w->impacts != trace->impacts && w->step >= trace->next_extra)
        trace->next_extra = trace->next_due; /* one more, so that a bounce has its corner */
    else
        return;
    trace->impacts = w->impacts;
    store(trace, trace->taken++ % TRACE_SAMPLES, w);
}

void kn_trace_cut(Trace *trace, const KnWorld *w)
{
    trace->cut = trace->taken;
    store(trace, TRACE_SAMPLES, w);
}

int kn_trace_count(const Trace *trace)
{
    return trace->taken < TRACE_SAMPLES ? (int)trace->taken : TRACE_SAMPLES;
}

const Sample *kn_trace_sample(const Trace *trace, int index)
{
    return stored(trace, (trace->taken - kn_trace_count(trace) + index) % TRACE_SAMPLES);
}

int kn_trace_trail(const Trace *trace, double now, const Sample *out[TRACE_SAMPLES + 1])
{
    const double since = now - trail_seconds();
    const int held = kn_trace_count(trace);
    const int64_t first = trace->cut - (trace->taken - held);
    int count = 0;
    if (first >= 0 && stored(trace, TRACE_SAMPLES)->t >= since)
        out[count++] = stored(trace, TRACE_SAMPLES);
    for (int i = first > 0 ? (int)first : 0; i < held; i++)
        if (kn_trace_sample(trace, i)->t >= since)
            out[count++] = kn_trace_sample(trace, i);
    return count;
}
