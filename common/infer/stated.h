/* What may be stated about a body: only what all the models that play its track agree on, in the
 * table's own units, and with no more digits than the table supports. */
#ifndef KN_INFER_STATED_H
#define KN_INFER_STATED_H

#include "infer/model.h"

typedef enum Order { UNTOLD_ORDER, OLD_VELOCITY, NEW_VELOCITY, SECOND_ORDER } Order;
typedef enum Response { UNTOLD_RESPONSE, REVERSES, PUTS_ON_WALL, MIRRORS, FINDS_MOMENT } Response;

typedef struct NamedValue {
    const char *name;
    double value;    /* NaN if the table cannot tell */
    double per_step; /* the same with time counted in steps */
} NamedValue;

typedef struct WallStatement {
    int axis, side;
    double at, restitution, grip;
    Response response;
} WallStatement;

enum { MAX_STATED = 12 };

/* A number that may be off by more than this share is left untold. */
#define WIDEST_DOUBT 0.04

typedef struct Statement {
    Law law;
    Order order; /* of the integrator */
    int count;
    NamedValue constant[MAX_STATED];
    int wall_count;
    WallStatement wall[MAX_WALLS]; /* on a circle, `at` is an angle in degrees */
} Statement;

#endif
