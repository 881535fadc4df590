/* What may be stated about a body: only what all the models that play its track agree on, in the
 * table's own units, and with no more digits than the table supports. */
#ifndef KN_INFER_STATEMENT_H
#define KN_INFER_STATEMENT_H

#include "infer/explanation.h"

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

typedef struct Statement {
    Law law;
    Order order; /* of the integrator */
    int count;
    NamedValue constant[MAX_STATED];
    int wall_count;
    WallStatement wall[MAX_WALLS]; /* on a circle, `at` is an angle in degrees */
} Statement;

Statement kn_state_facts(const BodyStory *story);

/* NaN if it has no such constant, or cannot tell its value. */
double kn_stated(const Statement *statement, const char *name);

/* The number with the fewest digits that is within `doubt` of the value. */
double kn_roundest(double value, double doubt);

#endif
