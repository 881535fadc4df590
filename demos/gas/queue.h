/* Coming collisions, in order of time. Most are known before the first happens, and are sorted
 * once. The few that are predicted later wait in a heap. */
#ifndef GAS_QUEUE_H
#define GAS_QUEUE_H

#include "list.h"

typedef struct {
    double t;
    int disc, other;
    unsigned turns; /* how often both had changed course when this was predicted */
} Collision;

typedef LIST(Collision) CollisionList;

/* Zero is an empty queue. */
typedef struct {
    CollisionList sorted, later;
    LIST(int) first; /* of each bucket, while sorting */
    int next;        /* in `sorted` */
    bool running;    /* since queue_sort */
} Queue;

void queue_add(Queue *q, Collision collision);

/* Call once, between the first collisions and the first queue_take. Their times lie between -span
 * and 0. */
void queue_sort(Queue *q, double span);

/* False once it is empty, and ready to be filled again. */
bool queue_take(Queue *q, Collision *collision);

#endif
