#include "explain/cures.h"

#include "base/number.h"
#include "infer/complaints.h"
#include "infer/wall_statement.h"

/* In the code, $y is the wall's axis, $< the test for being beyond it, and $w its place. */
typedef struct Cure {
    const char *kind, *why, *advice, *code, *lesson;
} Cure;

#define BOUNCE_AND_REST                                             \
    "if ($y $< $w) {\n"                                             \
    "    $y = $w;\n"                                                \
    "    if (v$y $< 0)\n"                                           \
    "        v$y = fabs(v$y) < slowest ? 0 : -restitution * v$y;\n" \
    "}"
#define PUT_IT_BACK                                                                         \
    "Change the velocity, move, and then put it back outside. Bounce only what is moving\n" \
    "inward. Under gravity, let slowest be 3 * gravity * dt, so that tiny hops end in rest."
#define FIND_THE_IMPACT                                                                         \
    "if (v$y $< 0 && $y $< $w) {\n"                                                             \
    "    v$y = copysign(sqrt(fmax(v$y * v$y + 2 * a$y * ($w - $y), 0)), -v$y) * restitution;\n" \
    "    $y = $w;\n"                                                                            \
    "}"
#define KEEP_THE_ENERGY                                                                           \
    "Move with $y += v$y * dt + a$y * dt * dt / 2, before v$y += a$y * dt. That is exact for a\n" \
    "constant force. Then bounce with the speed that it had at the wall."
#define SWING_STEP "spin -= gravity / length * sin(angle) * dt;\nangle += spin * dt;"
#define INVERSE_SQUARE                     \
    "const double r = hypot(dx, dy);\n"    \
    "ax = -strength * dx / (r * r * r);\n" \
    "ay = -strength * dy / (r * r * r);"
#define SMALL_STEPS                  \
    "for (int i = 0; i < 20; i++)\n" \
    "    step(dt / 20);"

static const Cure CURES[FAULTS] = {
    [STICKS] =
        {"sticks",
         "The velocity is reversed whenever the body is beyond the wall. One bounce was too\n"
         "weak to get it out in a step, so it was reversed again, and again.",
         PUT_IT_BACK, BOUNCE_AND_REST, "bounce --load ball-sticks"},
    [SINKS] =
        {"sticks",
         "The body is never put back outside. Once its bounce is weaker than one step of the\n"
         "force, every step takes it a little deeper.",
         PUT_IT_BACK, BOUNCE_AND_REST, "bounce --load ball-sinks"},
    [LOCKS] =
        {"sticks",
         "The collision is applied whenever the two overlap, so it undoes itself at the next step.",
         "With d from the first centre to the second, collide only while they are closing.",
         "if (dx * dx + dy * dy < (r1 + r2) * (r1 + r2) &&\n"
         "    (vx2 - vx1) * dx + (vy2 - vy1) * dy < 0)\n"
         "    collide();",
         "newton --load balls-lock"},
    [FALLS_THROUGH] =
        {"falls-through",
         "A test for being at the wall, or near it, fails when one step carries the body\n"
         "right across. (If the wall is meant to end before this place, all is well.)",
         "Test for being anywhere beyond it.", BOUNCE_AND_REST, "bounce --load ball-sinks"},
    [NEVER_RESTS] =
        {"never-rests",
         "Each bounce takes a share of the speed, but the step that ends beyond the wall\n"
         "adds a little. For a small hop the two are equal, so it goes on for ever.",
         PUT_IT_BACK, BOUNCE_AND_REST, "bounce --load ball-sinks"},
    [GAINS_BY_METHOD] =
        {"gains-energy",
         "Each step moves along the old velocity or force, and so a little outward.\n"
         "A smaller dt only slows the gain.",
         "Change the velocity first, and then move with the new one.",
         "vx += ax * dt;\nvy += ay * dt;\nx += vx * dt;\ny += vy * dt;",
         "orbit --load euler-spiral"},
    [SWING_GAINS_BY_METHOD] =
        {"gains-energy",
         "Each step turns by the old spin, and so swings a little too far. A smaller dt\n"
         "only slows the gain.",
         "Change the spin first, and then turn by the new one.", SWING_STEP,
         "pendulum --load integrator-race"},
    [GAINS_BY_LONG_STEP] =
        {"gains-energy",
         "The force changes too much within one step, as on a stiff spring or in a\n"
         "close pass.",
         "Take several smaller steps in each frame.", SMALL_STEPS, "pendulum --load stiff-band"},
    [GAINS_BY_DRAG] = {"gains-energy", "The drag has the wrong sign, so it pushes the body along.",
                       "A drag is against the velocity. A damping factor is below 1.",
                       "vx -= drag * vx * dt;\nvy -= drag * vy * dt;",
                       "cannon --load three-kinds-of-air"},
    [GAINS_BY_RULE] =
        {"gains-energy",
         "The body keeps the speed that it gained beyond the wall, or in the step's own\n"
         "error, and so each hop is a little higher.",
         KEEP_THE_ENERGY, FIND_THE_IMPACT, "bounce --load ball-sticks"},
    [GAINS_BY_RESTITUTION] =
        {"gains-energy",
         "The bounce multiplies the speed by more than 1. A game may want that, but no\n"
         "real wall does it.",
         "Keep the restitution between 0 and 1.", "v$y = -0.9 * v$y;", "bounce --load ball-sinks"},
    [LOSES_BY_LONG_STEP] = {"loses-energy",
                            "There is no drag, but the force changes too much within one step.",
                            "Take several smaller steps in each frame.", SMALL_STEPS,
                            "pendulum --load integrator-race"},
    [LOSES_BY_RULE] =
        {"loses-energy",
         "The restitution is 1, but the step that ends beyond the wall and the one that\n"
         "leaves it are not mirror images. About gravity * dt of speed is lost each time.",
         KEEP_THE_ENERGY, FIND_THE_IMPACT, "bounce --load ball-sticks"},
    [FORCE_ACCUMULATES] =
        {"force-accumulates",
         "The force is added to a sum that is never cleared, so all the old forces go on\n"
         "acting.",
         "Start each step from zero.",
         "ax = ay = 0;\nay += gravity; /* and any other force */\nvy += ay * dt;",
         "balloon --load forces-kept"},
    [BLOWS_UP] =
        {"blows-up",
         "The usual causes are a division by a distance of 0, and a step that is too long for\n"
         "a stiff force.",
         "Keep distances above 0, and take smaller steps.",
         "const double r = fmax(hypot(dx, dy), smallest);\n" SMALL_STEPS,
         "orbit --load close-pass"},
    [FRAME_RATE] =
        {"frame-rate",
         "It takes one step for each picture, however long that took to draw. A timer of 0 or\n"
         "1 ms is too short to hold it back.",
         "Keep a fixed dt, and let the clock say how many steps are due.",
         "static double before, owed;\n"
         "const double now = glutGet(GLUT_ELAPSED_TIME) / 1000.0;\n"
         "owed += fmin(now - before, 0.2);\n"
         "before = now;\n"
         "for (; owed >= dt; owed -= dt)\n"
         "    step();",
         "bounce --load frame-rate"},
    [NEVER_SWAPS] = {"never-swaps",
                     "With GLUT_DOUBLE it draws out of sight, and glFlush does not change that.",
                     "End the display callback with this.", "glutSwapBuffers();", NULL},
    [REPELS] = {"repels", "This may be meant. If it is not, a sign is wrong.",
                "With (dx, dy) from the centre to the body, a pull has a minus sign.",
                INVERSE_SQUARE, "orbit --load closed-ellipse"},
    [NOT_INVERSE_SQUARE] =
        {"not-inverse-square",
         "This may be meant. If it is not, the usual slip is to count the r that turns\n"
         "(dx, dy) into a direction as one of the two in r * r.",
         "For gravity, divide by r three times.", INVERSE_SQUARE, "orbit --load precession"},
    [NO_DYNAMICS] =
        {"no-dynamics",
         "This may be meant. Adding the same amount to an angle at each step gives this\n"
         "motion. So does an orbit that is a perfect circle.",
         "To simulate it, let a force change the speed. For a pendulum:", SWING_STEP,
         "swing --load period-against-amplitude"},
    [FAKES_HOPS] =
        {"no-dynamics",
         "This may be meant. It goes up and down at one speed, and is turned round a little\n"
         "lower each time. A real ball slows as it rises.",
         "To simulate it, let gravity change the speed at every step, and bounce at the floor.",
         "vy -= gravity * dt;\ny += vy * dt;", "bounce --load ball-sticks"},
};

const char *kind_of(FaultKind fault)
{
    return CURES[fault].kind;
}

typedef struct WallWords {
    char axis, beyond;
    Digits place;
} WallWords;

static WallWords words_for_wall(const Explanation *explanation, const Symptom *symptom)
{
    if (symptom->body == NOBODY || symptom->other < 0 || symptom->fault == LOCKS)
        return (WallWords){'y', '<', {"wall"}};
    const WallStatement wall = kn_stated_wall(&explanation->body[symptom->body], symptom->other);
    return (WallWords){"xy"[wall.axis], wall.side > 0 ? '>' : '<',
                       isnan(wall.at) ? (Digits){"wall"} : kn_short_digits(wall.at)};
}

/* Every line gets the same indent, and the first has the heading in it. */
static void print_block(FILE *out, const char *heading, int indent, const char *text,
                        WallWords wall)
{
    fprintf(out, "  %-*s", indent, heading);
    for (; *text; text++) {
        if (*text == '\n')
            fprintf(out, "\n  %*s", indent, "");
        else if (*text != '$')
            fputc(*text, out);
        else if (*++text == 'w')
            fputs(wall.place.text, out);
        else
            fputc(*text == 'y' ? wall.axis : wall.beyond, out);
    }
    fputc('\n', out);
}

/* The same fault in several bodies is one finding, with one cure. */
static void print_finding(FILE *out, const Explanation *explanation, const Symptom *first,
                          const char *launcher)
{
    const Symptoms *symptoms = &explanation->symptoms;
    const Cure *cure = &CURES[first->fault];
    fputc('\n', out);
    for (const Symptom *s = first; s < symptoms->item + symptoms->count; s++)
        if (s->fault == first->fault)
            fprintf(out, "%s: %s\n", kn_may_be_meant(s->fault) ? "Remark" : "Fault",
                    kn_describe_symptom(explanation, s).text);
    const WallWords wall = words_for_wall(explanation, first);
    print_block(out, "Why", 8, cure->why, wall);
    print_block(out, "Cure", 8, cure->advice, wall);
    print_block(out, "", 12, cure->code, wall);
    if (cure->lesson)
        fprintf(out, "  %-8s%s%s\n", "Lesson", launcher, cure->lesson);
}

void print_findings(FILE *out, const Explanation *explanation, const char *launcher)
{
    Set printed = 0;
    for (int i = 0; i < explanation->symptoms.count; i++) {
        const Symptom *symptom = &explanation->symptoms.item[i];
        if (!(printed & ONLY(symptom->fault)))
            print_finding(out, explanation, symptom, launcher);
        printed |= ONLY(symptom->fault);
    }
}
