/* Coming collisions, in order of time. Most are known before the first happens, and are sorted
 * once. The few that are foretold later wait in a heap. */
#ifndef GAS_QUEUE_H
#define GAS_QUEUE_H

#include <kinema.h>

typedef struct {
    double t;
    int disc, other;
    unsigned turns; /* of both, when it was foretold; if either has turned since, it is void */
} Meeting;

typedef struct {
    Meeting *item;
    int count, room;
} Meetings;

/* Zero is an empty queue. */
typedef struct {
    Meetings sorted, later;
    int next;     /* in `sorted` */
    bool running; /* since queue_sort */
} Queue;

void queue_free(Queue *q);
void queue_add(Queue *q, Meeting meeting);

/* Call once, between the first meetings and the first take. Their times lie between -span and 0. */
void queue_sort(Queue *q, double span);

/* False once it is empty, and ready to be filled again. */
bool queue_take(Queue *q, Meeting *meeting);

/* A meeting that is about this many takes away, or NULL. */
static inline const Meeting *queue_peek(const Queue *q, int ahead)
{
    return q->next + ahead < q->sorted.count ? &q->sorted.item[q->next + ahead] : NULL;
}

#endif
