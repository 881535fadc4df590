/* Coming collisions, in order of time. They are spread evenly through a step, so a row of buckets
 * by time sorts them in constant time each, where a heap would take log n. */
#ifndef GAS_QUEUE_H
#define GAS_QUEUE_H

#include <kinema.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double t;
    int disc, other;
    unsigned turns; /* of both, when it was foretold; if either has turned since, it is void */
    int next;       /* in its bucket; 0 is none */
} Meeting;

typedef struct {
    Meeting *meetings;
    int count, room;
    int *bucket;
    int bucket_count, current;
    double buckets_a_second;
} Queue;

static inline void queue_open(Queue *q, int bucket_count)
{
    *q = (Queue){.room = 16, .bucket_count = bucket_count};
    q->meetings = kn_allocate((size_t)q->room, sizeof *q->meetings);
    q->bucket = kn_allocate((size_t)bucket_count, sizeof *q->bucket);
}

static inline void queue_close(Queue *q)
{
    free(q->meetings);
    free(q->bucket);
}

/* The queue must be empty. */
static inline void queue_start(Queue *q, double seconds)
{
    q->count = 1;
    q->current = 0;
    q->buckets_a_second = (q->bucket_count - 1) / seconds;
}

static inline void queue_add(Queue *q, Meeting meeting)
{
    if (q->count == q->room) {
        Meeting *more = kn_allocate(2 * (size_t)q->room, sizeof *more);
        memcpy(more, q->meetings, (size_t)q->room * sizeof *more);
        free(q->meetings);
        q->meetings = more;
        q->room *= 2;
    }
    int *link = &q->bucket[(int)(meeting.t * q->buckets_a_second)];
    while (*link && q->meetings[*link].t <= meeting.t)
        link = &q->meetings[*link].next;
    meeting.next = *link;
    *link = q->count;
    q->meetings[q->count++] = meeting;
}

static inline bool queue_take(Queue *q, Meeting *meeting)
{
    while (!q->bucket[q->current])
        if (++q->current == q->bucket_count)
            return false;
    *meeting = q->meetings[q->bucket[q->current]];
    q->bucket[q->current] = meeting->next;
    return true;
}

#endif
