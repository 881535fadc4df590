/* Testing every pair of 20,000 bodies would take 200 million tests. So the bodies are sorted into a
 * grid, and each looks only in the cells round it. The list takes in pairs that are a little apart
 * too, and so it lasts until some body strays from its course. That is called a Verlet list. */
#include "physics/pile_neighbours.h"

#include <stdlib.h>

#include "base/box.h"
#include "physics/grid.h"

/* More than this many for each body can only be bodies that lie on top of one another. */
enum { MOST_PAIRS_EACH = 64 };

static uint64_t fingerprint_rules(const PileSolver *s)
{
    return kn_fingerprint_barriers(&s->barriers) + s->w->contacts.discs;
}

bool kn_neighbours_hold(const PileSolver *s, const Motion *motion, double seconds)
{
    const Pile *pile = s->pile;
    if (!s->w->contacts.discs && s->barriers.count == 0)
        return pile->status.pair_bundles == 0 && pile->status.touch_bundles == 0;
    if (pile->courses.count == 0 || pile->status.listed_rules != fingerprint_rules(s))
        return false;
    const double travelled = fmin(pile->status.list_age + seconds, pile->status.list_span);
    for (int i = 0; i < s->w->count; i++) {
        const KnBody *body = &s->w->body[i];
        const Course *course = &pile->courses.item[i];
        const KnVec pos = motion ? kn_add(body->pos, from_small(motion->shift[i])) : body->pos;
        const KnVec vel = motion ? kn_add(body->vel, from_small(motion->dv[i])) : body->vel;
        const KnVec stray = kn_sub(kn_add_scaled(pos, vel, seconds),
                                   kn_add_scaled(course->start, course->vel, travelled));
        if (kn_dot(stray, stray) >= course->leeway * course->leeway ||
            body->radius != course->radius || body->held != course->held)
            return false;
    }
    return true;
}

/* ---- Looking a pair up by its bodies ---------------------------------------------------- */

/* For each body, a chain of entries. Entry 0 is the end of every chain. */
typedef struct Entry {
    int key, next;
    int place; /* in the list that it came from */
} Entry;

typedef struct Index {
    int *first;
    Entry *entry;
    int count;
} Index;

static Index new_index(int bodies, int entries)
{
    return (Index){kn_allocate((size_t)bodies, sizeof(int)),
                   kn_allocate((size_t)entries + 1, sizeof(Entry)), 0};
}

static void free_index(Index *index)
{
    free(index->first);
    free(index->entry);
}

static void enter(Index *index, int body, int key, int place)
{
    index->entry[++index->count] = (Entry){key, index->first[body], place};
    index->first[body] = index->count;
}

/* The place, or -1. */
static int look_up(const Index *index, int body, int key)
{
    for (int k = index->first[body]; k != 0; k = index->entry[k].next)
        if (index->entry[k].key == key)
            return index->entry[k].place;
    return -1;
}

/* ---- Pairs ------------------------------------------------------------------------------ */

/* Whether two bodies that keep to their courses come near enough to touch if they stray. */
static bool may_meet(const Course *a, const Course *b, double span)
{
    const KnVec offset = kn_sub(a->start, b->start);
    const KnVec vel = kn_sub(a->vel, b->vel);
    const double speed_squared = kn_dot(vel, vel);
    const double when = speed_squared > 0 ? -kn_dot(offset, vel) / speed_squared : 0;
    const KnVec nearest = kn_add_scaled(offset, vel, kn_clamp(when, 0, span));
    const double reach = a->radius + a->leeway + b->radius + b->leeway;
    return kn_dot(nearest, nearest) < reach * reach && !(a->held && b->held);
}

static Index index_links(const PileSolver *s)
{
    Index index = new_index(s->w->count + 1, 2 * s->ties.count);
    for (int k = 0; k < s->ties.count; k++) {
        const Pair *link = &s->ties.item[k];
        enter(&index, link->body, link->other, k);
        enter(&index, link->other, link->body, k);
    }
    return index;
}

static bool find_pairs(const PileSolver *s, Grid *grid, PairList *found)
{
    const Course *course = s->pile->courses.item;
    const int most = MOST_PAIRS_EACH * s->w->count;
    Index links = index_links(s);
    for (int place = 0; place < s->w->count && found->count <= most; place++) {
        kn_allow_quit();
        const int i = grid->circle[place].body;
        const int count = kn_grid_find_smaller(grid, place);
        KN_RESERVE(*found, found->count + count);
        for (int k = 0; k < count; k++) {
            const int j = grid->found[k];
            if (may_meet(&course[i], &course[j], s->pile->status.list_span) &&
                look_up(&links, i, j) < 0)
                found->item[found->count++] = (Pair){.body = i < j ? i : j, .other = i < j ? j : i};
        }
    }
    free_index(&links);
    return found->count <= most;
}

/* Replaces a list by the one that has just been found. A pair that was pushing goes on doing so. */
static void renew(PairList *list, const PairList *found, int body_count)
{
    Index index = new_index(body_count, list->count);
    for (int k = 0; k < list->count; k++)
        if (list->item[k].force.x != 0 || list->item[k].force.y != 0)
            enter(&index, list->item[k].body, list->item[k].other, k);
    for (int k = 0; k < found->count; k++) {
        const int place = look_up(&index, found->item[k].body, found->item[k].other);
        if (place >= 0)
            found->item[k] = list->item[place];
    }
    free_index(&index);
    KN_COPY_LIST(*list, *found);
}

/* ---- Walls and segments ----------------------------------------------------------------- */

/* To miss a disc for a moment is only a small overlap, but to miss a segment is to fall through it.
 * So this allows for a body being knocked off its course, at twice the speed of the fastest. */
static double reach_to_barriers(const PileSolver *s, int i, double fastest, double seconds)
{
    const Course *course = &s->pile->courses.item[i];
    const double span = s->pile->status.list_span;
    const double speed = kn_length(course->vel);
    const double knock = 2 * fmin(fastest * seconds, speed * seconds + 4 * course->radius);
    const double fall = kn_length(s->acceleration.item[i]) * span * span;
    return course->radius + course->leeway + speed * span + knock + fall;
}

static KnBox box_of(const Barrier *barrier, double margin)
{
    if (barrier->is_wall)
        return (KnBox){{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}};
    const KnVec half = kn_scale(barrier->along, barrier->length / 2);
    return kn_box_around(kn_add(barrier->from, half),
                         kn_vec(fabs(half.x) + margin, fabs(half.y) + margin));
}

static double fastest_speed(const KnWorld *w)
{
    double most = 0;
    for (int i = 0; i < w->count; i++)
        if (kn_dot(w->body[i].vel, w->body[i].vel) > most)
            most = kn_dot(w->body[i].vel, w->body[i].vel);
    return sqrt(most);
}

static void find_touches(const PileSolver *s, Grid *grid, double seconds, PairList *found)
{
    const Course *course = s->pile->courses.item;
    const double fastest = fastest_speed(s->w);
    double *reach = kn_allocate((size_t)s->w->count, sizeof *reach);
    double farthest = 0;
    for (int i = 0; i < s->w->count; i++) {
        reach[i] = reach_to_barriers(s, i, fastest, seconds);
        if (reach[i] > farthest)
            farthest = reach[i];
    }
    for (int b = 0; b < s->barriers.count; b++) {
        const Barrier *barrier = &s->barriers.item[b];
        const int count = kn_grid_find_in_box(grid, box_of(barrier, 1.5 * farthest));
        for (int k = 0; k < count; k++) {
            const int i = grid->found[k];
            int side = kn_side_of(barrier, course[i].start);
            if (kn_clearance(barrier, course[i].start, &side).distance <= reach[i] &&
                !course[i].held)
                KN_APPEND(*found, ((Pair){.body = i, .other = b, .side = side}));
        }
    }
    free(reach);
}

/* ---- The whole list --------------------------------------------------------------------- */

/* Each body is given a circle that holds it for the whole of its course. A fast one gets more
 * leeway, since a hit may stop it, and then the body that was flying behind runs into it. */
static Circle *plot_courses(PileSolver *s, double span, double seconds)
{
    Pile *pile = s->pile;
    Circle *circles = kn_allocate((size_t)s->w->count, sizeof *circles);
    KN_RESIZE(pile->courses, s->w->count);
    for (int i = 0; i < s->w->count; i++) {
        const KnBody *b = &s->w->body[i];
        const double speed = kn_length(b->vel);
        const double leeway = 0.3 * (b->radius + kn_clamp(speed * seconds, 0, 3 * b->radius));
        pile->courses.item[i] = (Course){b->pos, b->vel, b->radius, leeway, b->held};
        circles[i] = (Circle){kn_add_scaled(b->pos, b->vel, span / 2),
                              b->radius + leeway + speed * span / 2, i};
    }
    return circles;
}

static bool list_pairs(PileSolver *s, Grid *grid)
{
    Pile *pile = s->pile;
    s->new_pairs.count = 0;
    if (s->w->contacts.discs && !find_pairs(s, grid, &s->new_pairs))
        return false;
    renew(&pile->pairs, &s->new_pairs, s->w->count);
    pile->status.pair_bundles = kn_assign_slots(&pile->pairs, s->w->count, false);
    return true;
}

static void list_touches(PileSolver *s, Grid *grid, double seconds)
{
    Pile *pile = s->pile;
    s->new_pairs.count = 0;
    find_touches(s, grid, seconds, &s->new_pairs);
    renew(&pile->touches, &s->new_pairs, s->w->count);
    pile->status.touch_bundles = kn_assign_slots(&pile->touches, s->w->count, true);
}

bool kn_list_neighbours(PileSolver *s, double seconds)
{
    PileStatus *status = &s->pile->status;
    status->list_age = 0;
    status->list_span = fmax(seconds, s->w->set[KN_DT]);
    Circle *circles = plot_courses(s, status->list_span, seconds);
    Grid grid = kn_grid_new(circles, s->w->count);
    const bool is_listed = list_pairs(s, &grid);
    list_touches(s, &grid, seconds);
    status->listed_rules = fingerprint_rules(s);
    kn_grid_free(&grid);
    free(circles);
    return is_listed;
}
