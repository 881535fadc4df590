/* Snapshots of a run, within a fixed amount of memory. To reach any step, go back to the snapshot
 * before it and replay the few steps between. */
#ifndef KN_HISTORY_H
#define KN_HISTORY_H

#include "sim/trace.h"

/* Taken before the events of its step. */
typedef struct Snapshot {
    KnWorld *world;
    Trace *trace;
} Snapshot;

typedef struct History {
    Snapshot *shots; /* in order of step */
    int count, capacity;
    size_t budget;    /* in bytes */
    int interval;     /* steps between snapshots */
    bool recent_only; /* replay is too slow to cross a gap, so old snapshots are simply dropped */
} History;

/* `budget` is in bytes. With none, or with no trace, it keeps nothing. */
void kn_history_open(History *history, size_t budget, const KnWorld *w, const Trace *trace);
void kn_history_close(History *history);

/* Call after each step; it takes a snapshot when one is due. */
void kn_history_offer(History *history, const KnWorld *w, const Trace *trace);

/* The last one at or before a step, or NULL. */
const Snapshot *kn_history_before(const History *history, int64_t step);

/* The first step that is a short replay away. */
int64_t kn_history_earliest(const History *history);

void kn_history_forget_after(History *history, int64_t step);

#endif
