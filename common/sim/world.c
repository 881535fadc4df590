#include "sim/world.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "physics/assemble.h"
#include "physics/bodies.h"
#include "sim/demo.h"

typedef struct Allocation {
    _Alignas(max_align_t) FILE *message_stream;
    Workspace *workspace;
    Pile pile;
    void *scratch;
    /* Scratch memory is no part of the state, so kn_scratch may make it for a const world. This
     * pointer is how it gets to write here. */
    struct Allocation *self;
} Allocation;

/* ---- Finding the parts of the block ----------------------------------------------------- */

PrivateState *kn_private(KnWorld *w)
{
    return (PrivateState *)(void *)w - 1;
}

const PrivateState *kn_read_private(const KnWorld *w)
{
    return (const PrivateState *)(const void *)w - 1;
}

static Allocation *allocation_of(const KnWorld *w)
{
    const Allocation *allocation = (const Allocation *)(const void *)kn_read_private(w) - 1;
    return allocation->self;
}

Pile *kn_pile(KnWorld *w)
{
    return &allocation_of(w)->pile;
}

const Pile *kn_read_pile(const KnWorld *w)
{
    return &allocation_of(w)->pile;
}

/* Rounds a size up, so that anything may be stored after it. */
static size_t aligned(size_t size)
{
    const size_t alignment = _Alignof(max_align_t);
    return (size + alignment - 1) / alignment * alignment;
}

/* These two offsets count from the start of the KnWorld. One spare body follows the last. */
static size_t state_offset(const KnDemo *demo, int count)
{
    const int room = kn_is_pile(demo) ? kn_room_for_bodies(demo) : count;
    return aligned(sizeof(KnWorld) + ((size_t)room + 1) * sizeof(KnBody));
}

static size_t aims_offset(const KnDemo *demo, int count)
{
    return state_offset(demo, count) + aligned(demo->state_size);
}

/* A pile's room for more bodies lies between the head of its block and the tail. */
static size_t head_size(const KnWorld *w)
{
    return sizeof(PrivateState) + sizeof(KnWorld) + (size_t)w->count * sizeof(KnBody);
}

static size_t tail_size(const KnDemo *demo, int count)
{
    const size_t aims = kn_follows_each_body(demo) ? (size_t)count : 0;
    return aligned(demo->state_size) + aims * sizeof(KnVec);
}

size_t kn_world_size(const KnWorld *w)
{
    return head_size(w) + tail_size(w->demo, w->count) + kn_pile_size(kn_read_pile(w));
}

static void insist_on_state(const KnWorld *w)
{
    if (w->demo->state_size > 0)
        return;
    kn_print_error("a mistake in kn_demo: it uses kn_state, so it needs .state_size");
    exit(EXIT_TROUBLE);
}

void *kn_state(KnWorld *w)
{
    insist_on_state(w);
    return (char *)w + state_offset(w->demo, w->count);
}

const void *kn_read_state(const KnWorld *w)
{
    insist_on_state(w);
    return (const char *)w + state_offset(w->demo, w->count);
}

void kn_remember_aim(KnWorld *w, int index, KnVec velocity)
{
    KnVec *aims = (void *)((char *)w + aims_offset(w->demo, w->count));
    if (kn_follows_each_body(w->demo))
        aims[index] = velocity;
}

KnVec kn_last_aim(const KnWorld *w, int index)
{
    kn_insist_on_body(w, index, "kn_last_aim");
    const KnVec *aims = (const void *)((const char *)w + aims_offset(w->demo, w->count));
    return kn_follows_each_body(w->demo) ? aims[index] : kn_vec(0, 0);
}

void kn_break_trail(KnWorld *w, int index)
{
    if (index >= 0 && index < KN_MAX_BODIES)
        kn_private(w)->jumps[index]++;
}

uint32_t kn_jump_count(const KnWorld *w, int index)
{
    return index < KN_MAX_BODIES ? kn_read_private(w)->jumps[index] : 0;
}

/* ---- Making and copying ----------------------------------------------------------------- */

static KnWorld *empty_world(const KnDemo *demo, int count)
{
    const size_t front = sizeof(Allocation) + sizeof(PrivateState);
    Allocation *allocation =
        kn_allocate(1, front + state_offset(demo, count) + tail_size(demo, count));
    allocation->self = allocation;
    KnWorld *w = (void *)((char *)allocation + front);
    w->demo = demo;
    w->count = count;
    return w;
}

/* A world with as many bodies as the settings call for. Only a pile may have none. */
static KnWorld *world_for_settings(const KnDemo *demo, const double *set)
{
    const int most = kn_most_bodies(demo);
    const int wanted = demo->count ? demo->count(set) : most;
    KnWorld *w = empty_world(demo, (int)kn_clamp(wanted, kn_is_pile(demo) ? 0 : 1, most));
    if (!kn_is_pile(demo))
        return w;
    kn_pile_begin(kn_pile(w), w);
    if (wanted > most)
        kn_set_fault(&kn_pile(w)->status.fault,
                     "that calls for %d bodies, but .bodies is %d, and may be up to %d", wanted,
                     most, KN_MAX_PILE);
    return w;
}

/* A beginner places a second ball, and forgets .bodies = 2. It then lands in the spare body. */
static bool has_used_spare_body(const KnWorld *w)
{
    if (kn_is_pile(w->demo))
        return false;
    const KnBody *spare = &w->body[w->count];
    return spare->mass != 0 || spare->radius != 0 || spare->pos.x != 0 || spare->pos.y != 0;
}

KnWorld *kn_world_new(const KnDemo *demo, const double *set)
{
    KnWorld *w = world_for_settings(demo, set);
    PrivateState *private_state = kn_private(w);
    memcpy(w->set, set, sizeof w->set);
    private_state->random = (uint64_t)set[KN_SEED];
    private_state->view = kn_home_view(demo);
    for (int i = 0; i < w->count; i++)
        w->body[i].mass = 1;

    if (demo->configure)
        demo->configure(w);
    if (demo->start)
        demo->start(w);
    kn_pile_close_up(kn_pile(w), w);
    for (int i = 0; i < w->count; i++) {
        if (kn_keep_inside(w, i))
            private_state->start_warning =
                "the start was inside a wall, and has been moved clear of it";
        kn_remember_aim(w, i, w->body[i].vel);
    }
    if (kn_is_mechanism(demo) && kn_misfit(kn_workspace(w)->mechanism, w) > 0.1)
        private_state->start_warning =
            "the start did not fit the lengths of the rods, and has been moved until it does";
    if (has_used_spare_body(w))
        private_state->start_warning =
            "start() places more bodies than there are; set .bodies in kn_demo to their number";
    kn_fit_constraints(w);
    if (demo->camera)
        private_state->view = demo->camera(w);
    return w;
}

const Fault *kn_fit_constraints(KnWorld *w)
{
    if (!kn_is_mechanism(w->demo))
        return NULL;
    Mechanism *m = kn_workspace(w)->mechanism;
    kn_workspace(w)->effort.left = kn_pile(w)->status.is_in_use ? EFFORT_OF_A_STEP : HUGE_VAL;
    return kn_assemble(m, w) ? NULL : &m->parts.fault;
}

/* NULL if there is none. */
static const Fault *fault_at_start(KnWorld *w)
{
    if (!kn_is_pile(w->demo))
        return kn_fit_constraints(w);
    KnConstraints *parts = &kn_workspace(w)->pile_solver->parts;
    const Fault *fault = &kn_pile(w)->status.fault;
    if (*fault->text)
        return fault;
    return kn_gather_parts(w, parts) ? NULL : &parts->fault;
}

bool kn_check_start(const KnDemo *demo, const double *set, Error *error)
{
    if (!demo->check && !demo->constraints && !kn_is_pile(demo))
        return true;
    KnWorld *w = kn_world_new(demo, set);
    const char *complaint = demo->check ? demo->check(w) : NULL;
    const Fault *fault = complaint ? NULL : fault_at_start(w);
    if (complaint || fault)
        kn_set_error(error, "%s", fault ? fault->text : complaint);
    kn_world_free(w);
    return !complaint && !fault;
}

void kn_world_copy(KnWorld *to, const KnWorld *from)
{
    const size_t tail = state_offset(from->demo, from->count);
    memcpy(kn_private(to), kn_read_private(from), head_size(from));
    memcpy((char *)to + tail, (const char *)from + tail, tail_size(from->demo, from->count));
    kn_pile_copy(kn_pile(to), kn_read_pile(from));
}

KnWorld *kn_world_clone(const KnWorld *w)
{
    KnWorld *copy = empty_world(w->demo, w->count);
    kn_world_copy(copy, w);
    return copy;
}

void kn_world_assign(KnWorld **to, const KnWorld *from)
{
    if (*to)
        kn_world_copy(*to, from);
    else
        *to = kn_world_clone(from);
}

void kn_world_free(KnWorld *w)
{
    if (!w)
        return;
    Allocation *allocation = allocation_of(w);
    if (allocation->scratch && w->demo->free_scratch)
        w->demo->free_scratch(allocation->scratch);
    kn_workspace_free(allocation->workspace);
    kn_pile_free(&allocation->pile);
    free(allocation);
}

/* ---- What a world lends to the physics and to its demo ---------------------------------- */

Workspace *kn_workspace(KnWorld *w)
{
    Allocation *allocation = allocation_of(w);
    if (allocation->workspace)
        return allocation->workspace;
    double *wire_places = kn_private(w)->wire_places;
    Workspace *work = kn_workspace_new(kn_is_pile(w->demo) ? 0 : w->count);
    work->pile_solver = kn_pile_solver_new(&allocation->pile, wire_places);
    if (kn_is_mechanism(w->demo))
        work->mechanism = kn_mechanism_new(w->count, wire_places, &work->effort);
    allocation->workspace = work;
    return allocation->workspace;
}

void *kn_scratch(const KnWorld *w)
{
    Allocation *allocation = allocation_of(w);
    if (!allocation->scratch && w->demo->new_scratch)
        allocation->scratch = w->demo->new_scratch(w);
    return allocation->scratch;
}

void kn_world_set_message_stream(KnWorld *w, FILE *stream)
{
    allocation_of(w)->message_stream = stream;
}

void kn_say(const KnWorld *w, const char *format, ...)
{
    FILE *stream = allocation_of(w)->message_stream;
    if (!stream)
        return;
    va_list args;
    va_start(args, format);
    vfprintf(stream, format, args);
    va_end(args);
    fputc('\n', stream);
}

double kn_random(KnWorld *w)
{
    return kn_next_random(&kn_private(w)->random);
}

/* The Box-Muller transform turns two uniform random numbers into a normal one. */
double kn_gaussian(KnWorld *w)
{
    const double radius = sqrt(-2 * log(1 - kn_random(w)));
    return radius * cos(2 * KN_PI * kn_random(w));
}
