/* A model is a guess at their program: a law, the law's constants, a way to take a step, and walls.
 * Time is in ticks, and there is no mass, since positions show only force divided by mass. */
#ifndef KN_INFER_MODEL_H
#define KN_INFER_MODEL_H

#include "infer/track.h"

typedef enum Law {
    UNKNOWN_LAW,
    STRAIGHT,
    CONSTANT_FORCE,
    GROWING_FORCE,
    SPRING,
    CENTRAL,
    STEADY_TURN, /* this and the next are laws for the distance along a circle */
    PENDULUM
} Law;

/* Every term that a law may have. A model leaves most of them at zero. */
typedef enum Constant {
    AX,
    AY,
    JERK_X, /* a += jerk t */
    JERK_Y,
    DRAG,   /* a -= drag v */
    DRAG_X, /* the same, on one axis */
    DRAG_Y,
    AIR,       /* a -= air |v| v */
    FRICTION,  /* a -= friction v / |v| */
    STIFFNESS, /* a -= stiffness (r - length), along the line from the centre */
    LENGTH,
    DAMPER, /* a -= damper dr/dt, along that line */
    PULL,   /* a -= pull (radius / r)^power, along that line */
    POWER,
    CENTRE_X,
    CENTRE_Y,
    SWING, /* a -= swing radius sin((x - centre) / radius), so that swing is g / L */
    LAG,   /* the force is that of the place where the body was this long ago */
    CONSTANTS
} Constant;

typedef enum Method {
    BY_SEMI_IMPLICIT, /* v += a; x += v */
    BY_EULER,         /* x += v; v += a, with the a of the old place */
    BY_TAYLOR,        /* x += v + a / 2; v += a */
    BY_MOVING_FIRST,  /* x += v; v += a, with the a of the new place */
    BY_VERLET,
    BY_MIDPOINT,
    BY_HEUN,
    BY_RK4,
    ROUGHLY, /* any way at all: RK4, with an allowance for being a little off */
    METHODS
} Method;

/* What a program does about a body that is beyond a wall. Each also reverses the velocity. */
typedef enum Rule {
    FLIP,                /* nothing else */
    FLIP_INWARD,         /* the same, but only if it is still moving into the wall */
    FLIP_INSTEAD,        /* FLIP, in place of that step's force */
    FLIP_INSTEAD_INWARD, /* both of those */
    FLIP_AHEAD,          /* FLIP, if the next move would take it beyond the wall */
    CLAMP,               /* puts it back on the wall */
    CLAMP_LATE,          /* the same, after the row is printed */
    MIRROR,              /* puts it back by as much as it went in */
    MIRROR_SCALED,       /* the same, times the restitution */
    EXACT_RULE,          /* finds the moment of impact */
    ANY_RULE,            /* as EXACT_RULE, with an allowance of a step or two */
    RULES
} Rule;

/* GRIP is the share of the speed along the wall that a bounce leaves. */
typedef enum WallNumber { AT, RESTITUTION, GRIP, WALL_NUMBERS } WallNumber;

enum { MAX_WALLS = 4, NUMBERS = CONSTANTS + MAX_WALLS * WALL_NUMBERS };

typedef struct Wall {
    int axis;
    int side; /* 1 if larger values are beyond it, and -1 if smaller ones are */
    Rule rule;
    double leeway;    /* a bounce may set in this far to either side of AT */
    double seen_at;   /* the middle one of the places where the body is seen to turn */
    bool turns_alike; /* most of its turns are seen just there */
} Wall;

/* 0 to 3, for the walls at the least x, the most x, the least y and the most y. */
static inline int kn_wall_id(Wall wall)
{
    return 2 * wall.axis + (wall.side > 0);
}

/* A set of numbers, methods or rules, with one bit for each. */
typedef uint32_t Set;
#define ONLY(member) ((Set)1 << (member))

#define FLIPS (ONLY(CLAMP) - 1) /* all the rules before CLAMP */
#define CLAMPS (ONLY(CLAMP) | ONLY(CLAMP_LATE))
#define INWARD_FLIPS (ONLY(FLIP_INWARD) | ONLY(FLIP_INSTEAD_INWARD))

static inline bool kn_is_flip(Rule rule)
{
    return rule < CLAMP;
}

typedef struct Model {
    Law law;
    Set constants;     /* those that the law has */
    bool goes_slack;   /* a spring that only pulls */
    bool small_angles; /* a swing that takes sin(a) to be a */
    Method method;
    double radius; /* of a swing, or the distance at which a central force is PULL */
    int substeps;  /* in one tick */
    int wall_count;
    Wall wall[MAX_WALLS];
    double number[NUMBERS]; /* the constants, and then the numbers of each wall */
    double doubt[NUMBERS];  /* how far each may be off */
} Model;

typedef struct State {
    KnVec pos, vel;
} State;

static inline int kn_wall_number(int wall, WallNumber which)
{
    return CONSTANTS + wall * WALL_NUMBERS + (int)which;
}

static inline bool kn_force_depends_on_place(Law law)
{
    return law == SPRING || law == CENTRAL || law == PENDULUM;
}

static inline KnVec kn_model_centre(const Model *model)
{
    return kn_vec(model->number[CENTRE_X], model->number[CENTRE_Y]);
}

/* Whether a constant force presses the body against this wall. */
bool kn_is_floor(const Model *model, int wall);

KnVec kn_model_acceleration(const Model *model, State state, double time);

/* Kinetic plus potential, for a mass of 1. */
double kn_model_energy(const Model *model, State state);

/* One step of length h, with no walls. */
State kn_model_step(const Model *model, State state, double time, double h);

/* A method's step moves a body by (v + lead a h) h. */
double kn_method_lead(Method method);

#endif
