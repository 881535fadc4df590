#include "sim/world.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "physics/gap.h"

typedef struct Keeper {
    _Alignas(max_align_t) FILE *voice;
    void *scratch;
    struct Keeper *self; /* scratch is no part of the world, so a const world may still make it */
} Keeper;

Inner *kn_inner(KnWorld *w)
{
    return (Inner *)(void *)w - 1;
}

const Inner *kn_read_inner(const KnWorld *w)
{
    return (const Inner *)(const void *)w - 1;
}

static Keeper *keeper(KnWorld *w)
{
    return (Keeper *)(void *)kn_inner(w) - 1;
}

static const Keeper *read_keeper(const KnWorld *w)
{
    return (const Keeper *)(const void *)kn_read_inner(w) - 1;
}

static size_t state_offset(int count)
{
    const size_t align = _Alignof(max_align_t);
    return (sizeof(KnWorld) + (size_t)count * sizeof(KnBody) + align - 1) / align * align;
}

void *kn_state(KnWorld *w)
{
    return (char *)w + state_offset(w->count);
}

const void *kn_read_state(const KnWorld *w)
{
    return (const char *)w + state_offset(w->count);
}

static size_t block_size(int count)
{
    return sizeof(Inner) + state_offset(count) + kn_demo.state_size;
}

size_t kn_world_size(const KnWorld *w)
{
    return block_size(w->count);
}

static KnWorld *empty_world(int count)
{
    char *block = kn_allocate(1, sizeof(Keeper) + block_size(count));
    KnWorld *w = (void *)(block + sizeof(Keeper) + sizeof(Inner));
    w->count = count;
    keeper(w)->self = keeper(w);
    return w;
}

KnBox kn_home_view(void)
{
    const KnBox view = kn_demo.view;
    return view.max.x > view.min.x && view.max.y > view.min.y ? view
                                                              : (KnBox){{-10, -10}, {10, 10}};
}

int kn_most_bodies(void)
{
    return kn_demo.crowd ? KN_MAX_CROWD : kn_demo.bodies > 0 ? kn_demo.bodies : 1;
}

KnWorld *kn_world_new(const double *set)
{
    const int most = kn_most_bodies();
    KnWorld *w = empty_world(kn_demo.count ? (int)kn_clamp(kn_demo.count(set), 1, most) : most);
    Inner *inner = kn_inner(w);
    memcpy(w->set, set, sizeof w->set);
    inner->random = (uint64_t)set[KN_SEED];
    inner->view = kn_home_view();
    for (int i = 0; i < w->count; i++)
        w->body[i].mass = 1;
    if (kn_demo.configure)
        kn_demo.configure(w);
    if (kn_demo.start)
        kn_demo.start(w);
    for (int i = 0; i < w->count; i++)
        if (kn_keep_inside(w, i))
            inner->moved_clear = true;
    if (kn_demo.camera)
        inner->view = kn_demo.camera(w);
    return w;
}

bool kn_check_start(const double *set, Problem *problem)
{
    if (!kn_demo.check)
        return true;
    KnWorld *w = kn_world_new(set);
    const char *fault = kn_demo.check(w);
    kn_world_free(w);
    return !fault || KN_FAIL(problem, "%s", fault);
}

void kn_world_copy(KnWorld *to, const KnWorld *from)
{
    memcpy(kn_inner(to), kn_read_inner(from), kn_world_size(from));
}

KnWorld *kn_world_clone(const KnWorld *w)
{
    KnWorld *copy = empty_world(w->count);
    kn_world_copy(copy, w);
    return copy;
}

void kn_world_free(KnWorld *w)
{
    if (!w)
        return;
    if (keeper(w)->scratch && kn_demo.free_scratch)
        kn_demo.free_scratch(keeper(w)->scratch);
    free(keeper(w));
}

void *kn_scratch(const KnWorld *w)
{
    Keeper *owner = read_keeper(w)->self;
    if (!owner->scratch && kn_demo.new_scratch)
        owner->scratch = kn_demo.new_scratch(w);
    return owner->scratch;
}

double kn_distance_between(const KnWorld *a, const KnWorld *b)
{
    double distance = 0;
    for (int i = 0; i < a->count; i++)
        distance = fmax(distance, kn_length(kn_sub(a->body[i].pos, b->body[i].pos)));
    return distance;
}

void kn_world_set_voice(KnWorld *w, FILE *voice)
{
    keeper(w)->voice = voice;
}

void kn_say(const KnWorld *w, const char *format, ...)
{
    FILE *voice = read_keeper(w)->voice;
    if (!voice)
        return;
    va_list args;
    va_start(args, format);
    vfprintf(voice, format, args);
    va_end(args);
    fputc('\n', voice);
}

double kn_random(KnWorld *w)
{
    return kn_next_random(&kn_inner(w)->random);
}

/* Box and Muller's transform. */
double kn_gaussian(KnWorld *w)
{
    const double radius = sqrt(-2 * log(1 - kn_random(w)));
    return radius * cos(2 * KN_PI * kn_random(w));
}

void kn_hold(KnWorld *w, int index, KnVec pos)
{
    w->body[index].pos = pos;
    w->body[index].vel = kn_vec(0, 0);
    w->body[index].held = true;
    kn_keep_inside(w, index);
}

void kn_launch(KnWorld *w, int index, KnVec vel)
{
    w->body[index].vel = vel;
    w->body[index].held = false;
}

int kn_nearest(const KnWorld *w, KnVec pos)
{
    int nearest = 0;
    for (int i = 1; i < w->count; i++)
        if (kn_length(kn_sub(w->body[i].pos, pos)) < kn_length(kn_sub(w->body[nearest].pos, pos)))
            nearest = i;
    return nearest;
}
