/* What the solver for piles remembers from one step to the next. It changes the numbers, so it is
 * part of the world, and is copied with it. Start reading at pile_solver.c. */
#ifndef KN_PILE_H
#define KN_PILE_H

#include "base/memory.h"
#include "physics/parts.h"

/* Two bodies that are near enough that they may touch. In a "touch", the other is a barrier. */
typedef struct Pair {
    int body, other;
    int slot;    /* its place among the solver's bundles */
    int side;    /* of the barrier, that the body is on; see kn_side_of */
    KnVec force; /* on `body`, at the end of the last step; the other feels the opposite */
} Pair;

typedef KN_LIST(Pair) PairList;
typedef KN_LIST(KnLink) LinkList;

/* Where a body was heading when its neighbours were listed. */
typedef struct Course {
    KnVec start, vel;
    double radius;
    double leeway; /* how far it may stray */
    bool held;
} Course;

typedef struct BodyRecord {
    double born;   /* t when it was added */
    KnVec support; /* the force of its contacts and links, at the end of the last step */
    bool removed;
} BodyRecord;

typedef struct PileStatus {
    bool is_in_use; /* a demo with few bodies uses it only when exact impacts are too many */
    int removed_bodies, removed_links; /* how many are about to go */
    int repeated_removals;
    double since;            /* t when it came into use */
    double list_age;         /* the seconds since the neighbours were listed */
    double list_span;        /* the seconds for which they were taken to keep their courses */
    uint64_t listed_rules;   /* a fingerprint of the barriers at that time */
    int still_steps;         /* for which nothing has moved */
    uint64_t sleeping_state; /* a fingerprint of all that could wake it */
    int pair_bundles, touch_bundles; /* how many the listed neighbours fill */
    Fault fault;
} PileStatus;

typedef struct Pile {
    PileStatus status;
    KN_LIST(BodyRecord) records; /* one for each body */
    KN_LIST(char) body_states;   /* the bytes of kn_body_state */
    LinkList links;
    LinkList rods;             /* those of the `constraints` hook, kept for their tensions */
    KN_LIST(KnVec) bead_kicks; /* the velocity that each wire gave in the last sub-step */
    KN_LIST(Course) courses;   /* one for each body; or none, to have the neighbours listed again */
    PairList pairs, touches;
} Pile;

/* Brings an empty one into use for these bodies. kn_pile_free leaves it empty again. */
void kn_pile_begin(Pile *pile, const KnWorld *w);

/* Makes the record and the state of one more body. */
void kn_pile_add_record(Pile *pile, const KnWorld *w);

/* Call when bodies or links come or go. It wakes the pile, and has its neighbours listed again. */
void kn_pile_disturb(Pile *pile);

void kn_pile_copy(Pile *to, const Pile *from);
void kn_pile_free(Pile *pile);

/* The bytes that a copy takes. */
size_t kn_pile_size(const Pile *pile);

/* Whether any two discs push on each other. */
bool kn_pile_has_load(const Pile *pile);

/* Takes out the bodies and links that have been removed, and renumbers the rest. */
void kn_pile_close_up(Pile *pile, KnWorld *w);

#endif
