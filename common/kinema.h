/* kinema: everything that a demo needs.
 *
 * A demo is a C file that defines `kn_demo`, the descriptor at the end of this header. The
 * library supplies main(), the window, the flags, the files and the overlays.
 *
 * The descriptor holds hooks: functions of yours that the library calls at the right moments.
 *
 * Three rules make a demo replayable:
 *   1. Keep all that changes in the world (see kn_state), never in a static variable.
 *   2. Take time from w->t and chance from kn_random, never from the clock or rand().
 *   3. A hook that gets a const world changes nothing. It may be called any number of times.
 * They also let --sweep step many worlds at once, each on a thread of its own.
 *
 * Source that builds against this header will build against every later one. Structures may gain
 * fields, and zero always means the default, so fill them in by name; only vectors, boxes, presets,
 * keys, and the first three fields of a setting or a link keep their places. Limits may rise. Names
 * that start with kn_, Kn or KN_ are reserved.
 */
#ifndef KINEMA_H
#define KINEMA_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__clang__)
#define KN_PRINTF(text, first) __attribute__((format(printf, text, first)))
#elif defined(__GNUC__)
#define KN_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define KN_PRINTF(text, first)
#endif

#define KN_PI 3.14159265358979323846
#define KN_DEGREE (KN_PI / 180) /* in radians: 30 * KN_DEGREE */

/* ---- Vectors ---------------------------------------------------------------------------- */

typedef struct KnVec {
    double x, y;
} KnVec;

typedef struct KnBox {
    KnVec min, max;
} KnBox;

static inline KnVec kn_vec(double x, double y)
{
    return (KnVec){x, y};
}

static inline KnVec kn_add(KnVec a, KnVec b)
{
    return kn_vec(a.x + b.x, a.y + b.y);
}

static inline KnVec kn_sub(KnVec a, KnVec b)
{
    return kn_vec(a.x - b.x, a.y - b.y);
}

static inline KnVec kn_scale(KnVec a, double k)
{
    return kn_vec(a.x * k, a.y * k);
}

/* a + k b: the shape of every update, as in x + v dt. */
static inline KnVec kn_add_scaled(KnVec a, KnVec b, double k)
{
    return kn_vec(a.x + b.x * k, a.y + b.y * k);
}

static inline double kn_dot(KnVec a, KnVec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double kn_cross(KnVec a, KnVec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double kn_length(KnVec a)
{
    return sqrt(kn_dot(a, a));
}

/* The direction of a. The zero vector has none and stays zero, so this never gives NaN. */
static inline KnVec kn_unit(KnVec a)
{
    const double length = kn_length(a);
    return length > 0 ? kn_vec(a.x / length, a.y / length) : kn_vec(0, 0);
}

/* The angle is in radians, from the x axis toward the y axis. */
static inline KnVec kn_polar(double length, double angle)
{
    return kn_vec(length * cos(angle), length * sin(angle));
}

static inline double kn_clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

/* The box that reaches `half` to either side of `centre`. */
static inline KnBox kn_box_around(KnVec centre, KnVec half)
{
    return (KnBox){kn_sub(centre, half), kn_add(centre, half)};
}

/* ---- Settings --------------------------------------------------------------------------- */

/* One line of a demo's table is a flag, a scene key, a slider and a line of help:
 *
 *     [MASS] = {"mass", 0.1, "mass of the ball", .range = {1e-3, 1e3}},
 *
 * Its present value is w->set[MASS]. The table ends with {0}. The number keys set the first
 * setting, and a change to that one always restarts the run. */
typedef struct KnSetting {
    const char *name;    /* lower case, words joined by '-' */
    double value;        /* the default; for a choice, its position from 0 */
    const char *help;    /* a few words */
    const char *choices; /* "spring|slack" makes it a choice instead of a number */
    double range[2];     /* valid values; by default -1e7 to 1e7, or with .units almost any */
    double slider[2];    /* the slider's narrower range; by default the valid one */
    bool whole;          /* only whole numbers */
    bool restarts;       /* it shapes the start, so a change restarts the run */
    bool method;         /* it picks a way to compute; the true motion uses the default */
    /* It is a launch velocity that kn_launch_aimed replaces, and has the name of that CSV column,
     * such as "vx" or "vy2". The panel then shows the last aim. This implies `restarts`. */
    bool aimed;
    /* --check tries each choice of a method on a learner's table. These are its words for the
     * choice that fits, in the same order as `choices`: "|the sum is never cleared". */
    const char *mistakes;
    const char *unit; /* such as "kg"; it is only shown, and nothing is converted */
    /* --check also fits each number to the table. These are its words for wrong values that have a
     * known cause. Each is a number, or this setting "times" or "over" another:
     * "0: there is no drag|times mass: it is a force already". */
    const char *slips;
} KnSetting;

/* Values that go with a choice: {"classic=on", "contacts=flip drag=0"}. When that choice is left,
 * they return to their defaults. The table ends with {0}. */
typedef struct KnPreset {
    const char *when;
    const char *then;
} KnPreset;

/* A demo's own settings come first in w->set. These follow, and need no line in its table. */
enum { KN_MAX_SETTINGS = 32 };
enum { KN_DT = KN_MAX_SETTINGS, KN_SEED, KN_SPEED, KN_INTEGRATOR, KN_CLASSIC, KN_SLOTS };

/* ---- The world -------------------------------------------------------------------------- */

/* Bodies that are followed one by one; in a pile; and in a crowd with a solver of its own. */
enum { KN_MAX_BODIES = 64, KN_MAX_PILE = 20000, KN_MAX_CROWD = 1000000 };

typedef uint32_t KnColor; /* 0xRRGGBB */

typedef struct KnBody {
    KnVec pos, vel;
    double mass;   /* 1 unless you set it */
    double radius; /* 0 unless you set it */
    bool held;     /* neither forces nor impacts move it; see kn_hold */
    KnColor color; /* of its trail and arrows; zero leaves that to the library */
} KnBody;

typedef struct KnPointer {
    KnVec pos;      /* where it is, or where the button came up */
    KnVec drag;     /* from the press to there */
    KnVec velocity; /* at a release, its mean over the last 0.1 s (with .units, real seconds) */
    double pressed; /* t of the last press */
    bool down;
    bool dragged; /* the drag is longer than 2% of the view's height */
    int body;     /* the body that was nearest to the last press */
} KnPointer;

/* A key that a demo takes for itself. One line of its table is a line of help too:
 *
 *     [FIRE] = {"up", "fire the engine"},
 *
 * While it is down, w->key[FIRE] is true. The table ends with {0}. */
enum { KN_MAX_KEYS = 16 };
typedef struct KnKey {
    const char *name; /* left, right, up, down, space, enter, a to z, or 0 to 9 */
    const char *help; /* a few words */
} KnKey;

/* The sides of a box that are walls. */
enum { KN_MIN_X = 1, KN_MAX_X = 2, KN_MIN_Y = 4, KN_MAX_Y = 8, KN_ALL_WALLS = 15 };

enum { KN_MAX_SUBSTEPS = 1000 };

/* The rules for an impact. The first finds its very moment. The others take the whole step, and
 * then reverse whatever overlaps: KN_FLIP leaves it there, KN_CLAMP puts it back on the wall, and
 * KN_MIRROR puts it as far out as it went in. The names suit a setting's `choices`. */
enum { KN_EXACT, KN_FLIP, KN_CLAMP, KN_MIRROR };
#define KN_CONTACT_RULES "exact|flip|clamp|mirror"

/* What bodies bump into. Set it in the `configure` hook. */
typedef struct KnContacts {
    KnBox box;
    int walls;          /* a sum of sides, such as KN_MIN_Y | KN_MAX_Y */
    double restitution; /* speed after an impact over speed before: 0 is dead, 1 elastic */
    bool discs;         /* bodies also collide with one another */
    bool centres;       /* the walls stop a body's centre, not its edge */
    bool flip;          /* short for .rule = KN_FLIP, the textbook's rule */
    bool flip_on_touch; /* for `flip`, just touching a wall counts as overlap */
    /* Coulomb's mu, on the walls and between discs. With any, impacts are not found exactly. */
    double friction;
    int substeps; /* that a pile takes in a step; 24 if zero. Twice as many are 4 times as stiff. */
    int rule;     /* for an impact, such as KN_CLAMP */
    double stop_speed; /* under KN_CLAMP and KN_MIRROR, a slower bounce off a wall becomes rest */
} KnContacts;

enum { KN_WALL = -1 };

typedef struct KnImpact {
    int body, other; /* other is a body, or KN_WALL for a wall, a segment or a wire's end */
    KnVec point;
    KnVec impulse; /* on `body`; the other gets the opposite */
    double t;
} KnImpact;

/* The whole state of a run. The library owns it and copies it, to rewind and to look ahead. */
typedef struct KnWorld {
    const struct KnDemo *demo; /* the descriptor of the demo that this world belongs to */
    double set[KN_SLOTS];      /* the settings; read only */
    int64_t step;              /* read only */
    double t;                  /* step * dt; inside `forces`, the time being tried; read only */
    KnPointer pointer;         /* read only */
    KnContacts contacts;
    int64_t impacts; /* how many so far; yours to zero */
    /* Trails and the camera keep time by the descriptor's `speed`. If a setting changes the scale
     * of time, as from years to days, put the speed that suits it here, in `configure`. */
    double pace;
    bool key[KN_MAX_KEYS]; /* which of the demo's keys are down; read only */
    int count;             /* of bodies; read only */
    KnBody body[];
} KnWorld;

/* Which of its choices a setting has, as a position from 0: kn_choice(w, MODE) == TRACK. */
static inline int kn_choice(const KnWorld *w, int setting)
{
    return (int)w->set[setting];
}

/* The demo's own state, which needs `state_size` in the descriptor. It is zero at the start, and
 * must hold no pointers. */
void *kn_state(KnWorld *w);
const void *kn_read_state(const KnWorld *w);

/* Stops a body at `pos`, clear of any wall, until it is launched. */
void kn_hold(KnWorld *w, int index, KnVec pos);
void kn_launch(KnWorld *w, int index, KnVec vel);

/* Call this when you put a body somewhere else, so that its trail is not drawn across the jump. */
void kn_break_trail(KnWorld *w, int index);

/* The sum of m v^2 / 2. */
double kn_kinetic_energy(const KnWorld *w);

/* The index of the body nearest to `pos`. */
int kn_nearest(const KnWorld *w, KnVec pos);

/* Prints a line for the user. Replays and copies of the world stay silent. */
void kn_say(const KnWorld *w, const char *format, ...) KN_PRINTF(2, 3);

/* The next number from the `seed` setting: uniform in [0, 1), or normal with deviation 1. */
double kn_random(KnWorld *w);
double kn_gaussian(KnWorld *w);

/* Perlin's gradient noise: smooth, within -1 to 1, mean 0, and about one swing for each unit of x.
 * Each seed gives another curve. */
double kn_noise(double seed, double x);

/* For the `camera` hook: the demo's view, moved and widened just enough to hold every body. */
KnBox kn_follow(const KnWorld *w);

/* ---- Aiming and grabbing ---------------------------------------------------------------- */

/* The velocity that a click would give a body: the one that it started with, until a drag has
 * launched it with another. In a crowd it is zero. */
KnVec kn_last_aim(const KnWorld *w, int index);

/* The velocity that a release would give it now: the drag if there is one, or else the last aim. */
KnVec kn_aim(const KnWorld *w, int index);

/* Launches a body with kn_aim, and remembers that for the next click. */
void kn_launch_aimed(KnWorld *w, int index);

/* Ready-made hooks that pick up the nearest body, carry it, and throw it as the pointer moves:
 *
 *     .press = kn_grab, .move = kn_grab, .release = kn_throw,
 *
 * A body on a rod or a wire follows the pointer as far as it can. In a heap or a pile, it is
 * drawn along by a spring. In a pile, a `held` body is an anchor, and cannot be picked up. */
void kn_grab(KnWorld *w);
void kn_throw(KnWorld *w);

/* The same, for a demo in which a click does something else. kn_drag, as the `move` hook, picks the
 * body up only once the pointer has moved. kn_drop throws it, or returns false after a mere click:
 *
 *     if (!kn_drop(w))
 *         start(w);
 */
void kn_drag(KnWorld *w);
bool kn_drop(KnWorld *w);

/* ---- Solvers for crowds ----------------------------------------------------------------- */

/* What the `new_scratch` hook made for this world. Unlike the state it may hold pointers, and is
 * never copied, so no result may depend on what an earlier call left in it. */
void *kn_scratch(const KnWorld *w);

/* Zeroed memory, to be given to free(). If there is none, the program ends with a message. */
void *kn_allocate(size_t count, size_t size);

/* Calls job(data, 0) to job(data, count - 1), on all cores and in no set order, and waits. Jobs
 * that each write only their own results give the same numbers on any number of threads. */
void kn_parallel(int count, void (*job)(void *data, int index), void *data);

/* Call this now and then in a step that can take seconds. If the user has asked to quit, it does
 * not return, and the run ends at the step before. kn_parallel calls it between jobs. */
void kn_allow_quit(void);

/* ---- Forces ----------------------------------------------------------------------------- */

typedef struct KnForces KnForces;

/* Adds one force to the sum. The name, a string literal, labels its arrow. */
void kn_force(KnForces *sum, const char *name, KnVec force);

/* What the `forces` hook adds up to for one body now. Not for use inside that hook. */
KnVec kn_total_force(const KnWorld *w, int index);

/* Hooke's law for a body at `pos`, tied to `anchor`. On the anchor itself it gives no force. */
KnVec kn_hooke(KnVec anchor, KnVec pos, double length, double stiffness);

/* A pull toward the origin of size 1 / max(r, clamp)^power, and its potential energy: ln r for
 * power 1, -1/r for power 2, and a straight line inside the clamp. */
KnVec kn_central(KnVec pos, int power, double clamp);
double kn_central_potential(double r, int power, double clamp);

/* Closed forms for the `exact` hook. Each moves on by `seconds`, or changes nothing and returns
 * false where it does not hold. kn_exact_flight is for one body under a constant force, bouncing
 * off any walls, and can be the hook itself. The others are for a = -k x, and for a bound orbit
 * under |a| = mu / r^2 that comes no closer to the origin than `nearest`. */
bool kn_exact_flight(KnWorld *w, double seconds);
bool kn_exact_spring(KnBody *body, double k, double seconds);
bool kn_exact_kepler(KnBody *body, double mu, double nearest, double seconds);

/* Where body `index` would go in the next `seconds` if the button came up now. The work is
 * bounded, so a very hard path comes back short. */
typedef struct KnPath {
    int count;
    KnVec point[400];
} KnPath;
KnPath kn_predict(const KnWorld *w, int index, double seconds);

/* ---- Rods, wires and segments ----------------------------------------------------------- */

/* The `constraints` hook names these, as `forces` names forces. It is asked again at each step, so
 * a rod that it stops naming is cut. The library finds whatever forces they need, and moves a body
 * that does not fit them to a place nearby that does. Name each where it stands still: one that is
 * moved jumps there, and gives the bodies no speed. */
typedef struct KnConstraints KnConstraints;

enum { KN_MAX_RODS = 256, KN_MAX_SEGMENTS = 1024 };

/* A rod has no mass, pulls or pushes, and hits nothing. It joins two bodies, which then do not
 * collide with each other, or it joins a body to a fixed point. */
void kn_rod(KnConstraints *all, int body, int other, double length);
void kn_rod_to_point(KnConstraints *all, int body, KnVec point, double length);

/* Threads a body on a smooth wire, with no friction. `shape` gives the wire's point for each u from
 * 0 to 1. If its ends meet, it is a loop. If not, each end is a stop that the bead hits. */
typedef KnVec KnShape(const KnWorld *w, int body, double u);
void kn_wire(KnConstraints *all, int body, KnShape *shape);

/* A fixed straight line. Bodies slide and rest on either side of it, without spinning, and bounce
 * off it with w->contacts.restitution, which is 0 until you set it. Join several to make a hill. */
typedef struct KnSegment {
    KnVec from, to;
    double friction;        /* Coulomb's mu: a sliding body feels mu times the normal force */
    double static_friction; /* the mu that holds a body at rest, if that is larger */
} KnSegment;
void kn_segment(KnConstraints *all, KnSegment segment);

/* The sum of the forces on a body from its rods, its wire and all that it rests on. This is for
 * readouts and pictures, and not for use inside `forces` or `constraints`. */
KnVec kn_constraint_force(const KnWorld *w, int index);

/* ---- Piles: thousands of bodies --------------------------------------------------------- */

/* A demo whose `bodies` is above KN_MAX_BODIES is a pile. It has the same hooks, but its contacts
 * and rods give a little, and `forces` is asked only once a step. Any hook that may change the
 * world may add and remove bodies and links. */

/* Adds a body at the end of w->body, and returns its index. A mass of zero stands for 1. */
int kn_add_body(KnWorld *w, KnBody body);

/* The body goes, with its links, once the hook has returned. So a loop may remove as it goes. The
 * others then close up and keep their order, and body 0 is always the oldest. Until then, w->count
 * stays as it is. */
void kn_remove_body(KnWorld *w, int index);

/* The seconds since a body was added. */
double kn_age(const KnWorld *w, int index);

/* One body's own state, which needs `body_state_size` in the descriptor. It is zero when the body
 * is added, and stays with it when the indices change. */
void *kn_body_state(KnWorld *w, int index);
const void *kn_read_body_state(const KnWorld *w, int index);

/* How far the two discs that overlap the most have sunk into each other. */
double kn_deepest_overlap(const KnWorld *w);

/* A link is a rod or a thread that stays until it is removed. Its two bodies do not collide. */
enum { KN_MAX_LINKS = 80000 };
typedef struct KnLink {
    int body, other;
    double length;  /* if zero, the distance between the bodies when it is added */
    bool slack;     /* it only pulls, like a thread */
    bool removed;   /* it is about to go; read only */
    double tension; /* its pull at the end of the last step, or below zero its push; read only */
} KnLink;

/* Links are added and removed as bodies are. */
int kn_add_link(KnWorld *w, KnLink link);
void kn_remove_link(KnWorld *w, int index);
int kn_link_count(const KnWorld *w);
KnLink kn_link(const KnWorld *w, int index);

/* ---- Drawing ---------------------------------------------------------------------------- */

/* Positions and radii are in the world's units. Line widths and text sizes are in points: one
 * point is a pixel of a 600-pixel picture, and grows with the picture and with --text-scale. */
typedef struct KnCanvas KnCanvas;

enum { KN_BLACK = 0, KN_WHITE = 0xffffff, KN_RED = 0xff0000, KN_GREEN = 0xff00, KN_BLUE = 0xff };

KnColor kn_fade(KnColor color, double opacity);
KnColor kn_mix(KnColor from, KnColor to, double fraction);

void kn_circle(KnCanvas *c, KnVec centre, double radius, KnColor color);
void kn_ring(KnCanvas *c, KnVec centre, double radius, double width, KnColor color);
void kn_ellipse(KnCanvas *c, KnVec centre, KnVec radii, KnColor color);
void kn_polygon(KnCanvas *c, const KnVec *corners, int count, KnColor color); /* convex */
void kn_box(KnCanvas *c, KnBox box, KnColor color);
void kn_gradient(KnCanvas *c, KnBox box, KnColor at_min_y, KnColor at_max_y);
void kn_line(KnCanvas *c, KnVec from, KnVec to, double width, KnColor color);
void kn_path(KnCanvas *c, const KnVec *points, int count, double width, KnColor color);
void kn_dashes(KnCanvas *c, const KnVec *points, int count, double width, KnColor color);
void kn_arrow(KnCanvas *c, KnVec from, KnVec to, KnColor color);

/* One patch of a surface, shaded from corner to corner. Its edges are not smoothed, so that
 * patches join with no seam. */
void kn_patch(KnCanvas *c, const KnVec corners[4], const KnColor colors[4]);

/* A circle that is shaded to look round. */
void kn_ball(KnCanvas *c, KnVec centre, double radius, KnColor color);

/* A coil spring, which reaches `radius` to either side of the line between its ends. */
void kn_coil(KnCanvas *c, KnVec from, KnVec to, double radius, int turns, KnColor color);

/* All of the world's rods, links, wires and segments, as lines. */
void kn_draw_constraints(KnCanvas *c, const KnWorld *w, double width, KnColor color);

typedef enum KnAlign { KN_CENTRE, KN_LEFT, KN_RIGHT } KnAlign;

typedef struct KnStyle {
    KnColor color;
    double size;   /* 13 points by default */
    KnAlign align; /* which part of the line stands at the position */
    KnVec shift;   /* points to the right and down */
} KnStyle;

/* One line of UTF-8. A number that rounds to zero loses its minus sign. */
void kn_text(KnCanvas *c, KnVec pos, KnStyle style, const char *format, ...) KN_PRINTF(4, 5);

/* One line at the top of the picture, such as the law on show. A later call replaces it. */
void kn_caption(KnCanvas *c, const char *format, ...) KN_PRINTF(2, 3);

/* A row of the legend under the readouts. */
void kn_legend(KnCanvas *c, KnColor color, const char *name);

/* Graph paper, numbered rings round a point, and numbered scales along a level or an upright line.
 * They suit any zoom. */
void kn_grid(KnCanvas *c, KnColor color);
void kn_range_rings(KnCanvas *c, KnVec centre, KnColor color);
void kn_ruler_x(KnCanvas *c, double y, KnColor color);
void kn_ruler_y(KnCanvas *c, double x, KnColor color);

/* The world's walls, and all that lies beyond them. */
void kn_walls(KnCanvas *c, const KnWorld *w, KnColor beyond, KnColor edge);

/* A ridge across the picture, filled down to its foot. A far one, with a small `parallax`, keeps up
 * with a moving view; one with 1 stands still in the world. */
typedef struct KnHills {
    double y, height, length; /* of its mean line, and of a typical hill */
    double parallax, seed;
    KnColor color;
} KnHills;
void kn_hills(KnCanvas *c, KnHills hills);

/* A night sky, so far away that it stays put when the view moves. */
void kn_stars(KnCanvas *c, KnColor color);

/* If `pos` is out of the picture, an arrow at the edge that points to it and says how far it is. */
void kn_signpost(KnCanvas *c, KnVec pos, KnColor color);

/* Shows a body's aim: an arrow for `velocity`, and dashes along the next `seconds` of the path that
 * a release would send it on. `width` is that of the dashes. */
typedef struct KnAimGuide {
    KnVec velocity;
    double seconds, width;
    KnColor color;
} KnAimGuide;
void kn_aim_guide(KnCanvas *c, const KnWorld *w, int index, KnAimGuide guide);

/* An impact's two equal and opposite impulses, as arrows that fade in the second after it. */
void kn_impulses(KnCanvas *c, KnImpact impact, double t, KnColor color);

/* A number, such as a mass, sized to fit inside a circle. */
void kn_label(KnCanvas *c, KnVec centre, double radius, KnColor color, double number);

/* All the bodies as points of light, added to the picture; once a picture. They would have a
 * medium brightness if spread evenly over a disc of radius `size`. */
typedef struct KnGlow {
    double size;
    KnColor faint, bright;
} KnGlow;
void kn_glow(KnCanvas *c, const KnWorld *w, KnGlow glow);

/* Bars from 0 to `end`, cut off at the height `top`, with a curve through their middles. */
enum { KN_MAX_BARS = 64 };
typedef struct KnHistogram {
    const char *title;
    int bars;
    double end, top;
    double bar[KN_MAX_BARS], curve[KN_MAX_BARS];
    KnColor color[KN_MAX_BARS];
} KnHistogram;
void kn_histogram(KnCanvas *c, KnBox box, const KnHistogram *chart, KnColor ink);

bool kn_is_bare(const KnCanvas *c);  /* whether --bare is on, to leave out decoration */
KnBox kn_visible(const KnCanvas *c); /* the part of the world in the picture */
double kn_points(const KnCanvas *c, double points); /* that many points, in the world's units */

/* ---- The descriptor --------------------------------------------------------------------- */

enum { KN_MAX_READOUTS = 16 };

/* A scene that is built into a demo, for --scenes, --load and the menu. kinema_add_demo(NAME ...)
 * makes a table of these from the files scenes/NAME/LESSON.ini. The table ends with {0}. */
typedef struct KnLesson {
    const char *name;
    const char *scene; /* the text of a scene file */
    size_t size;       /* of that text, in bytes; if zero, the text ends at its first zero */
    const char *owner; /* in place of a scene: the name of another demo, which has this lesson */
} KnLesson;

/* The units that a demo's numbers are in, for readouts, rulers, arrows and plots. Any may be left
 * out. Time is in seconds, so the unit of length also gives those of speed and acceleration. */
typedef struct KnUnits {
    const char *length, *force, *energy; /* "m", "N", "J" */
    const char *readouts;                /* in the order of the readouts: "m||kg m/s" */
} KnUnits;

/* Only `name` and `draw` are required. */
typedef struct KnDemo {
    const char *name;
    const char *about; /* one line for --help */
    const char *mouse; /* one line that says what the mouse does */

    const KnSetting *settings;
    const KnPreset *presets;
    const KnLesson *lessons; /* by default, those that kinema_add_demo found */
    double dt;               /* default step; 1/60 s if zero */
    double speed;            /* default simulated seconds per real second; 1 if zero */

    KnBox view;  /* always in the picture; -10 to 10 both ways if zero */
    bool y_down; /* as in programs that count in pixels */
    int size[2]; /* of the window; 800 by 600 if zero */
    KnColor background;
    double trail; /* simulated seconds of trail; four real seconds' worth if zero */

    bool game;  /* Space is the button, and a window picks a new seed unless it is given one */
    int bodies; /* how many, at most; 1 if zero. More than KN_MAX_BODIES make a pile. */
    /* A crowd has up to KN_MAX_CROWD bodies, whatever `bodies` says, and needs `count` and `step`.
     * As in a pile, its bodies get no CSV columns, trails or arrows of their own. */
    bool crowd;
    size_t state_size; /* see kn_state */

    /* How many bodies these settings call for, where that varies. A pile may start with 0. */
    int (*count)(const double *set);
    /* Copies settings into masses, radii and contacts: before `start`, and after each change. */
    void (*configure)(KnWorld *w);
    /* Places the bodies. */
    void (*start)(KnWorld *w);
    /* What is wrong with this start and how to mend it, as a string literal; NULL if nothing is. */
    const char *(*check)(const KnWorld *w);

    /* Adds the forces on one body. All of w->body holds the state that the integrator is trying. */
    void (*forces)(const KnWorld *w, int index, KnForces *sum);
    /* Moves the bodies on by the closed form, or returns false if this state has none. Without one,
     * the true motion is RK4 with a much finer step. */
    bool (*exact)(KnWorld *w, double seconds);
    /* The longest safe sub-step from this state, for forces that change suddenly. */
    double (*longest_step)(const KnWorld *w);
    /* Once a step, and once for each impact within it. */
    void (*before_step)(KnWorld *w);
    void (*after_step)(KnWorld *w);
    void (*impact)(KnWorld *w, KnImpact impact);
    /* Moves the bodies from w->t on by dt, in the demo's own way. There is then no `integrator` or
     * `classic`, and contacts are the demo's own job. */
    void (*step)(KnWorld *w);
    /* For a crowd: its solver's memory (see kn_scratch), and one acceleration a body for --dump. */
    void *(*new_scratch)(const KnWorld *w);
    void (*free_scratch)(void *scratch);
    const KnVec *(*accelerations)(const KnWorld *w);

    /* The mouse; w->pointer says where it is. `move` is called only while the button is down.
     * Only a step's last move is recorded, so it must not add to what an earlier one did. */
    void (*press)(KnWorld *w);
    void (*move)(KnWorld *w);
    void (*release)(KnWorld *w);

    /* The potential energy. The library knows the kinetic. */
    double (*potential)(const KnWorld *w);
    /* Further CSV columns, as "r|angular_momentum", and the hook that fills them in that order. */
    const char *readouts;
    void (*measure)(const KnWorld *w, double *readout);

    /* What should be in the picture now. The view glides there. */
    KnBox (*camera)(const KnWorld *w);
    /* Scenery lies behind the bodies. --bare leaves it out, along with all text. */
    void (*scenery)(const KnWorld *w, KnCanvas *c);
    void (*draw)(const KnWorld *w, KnCanvas *c);

    KnUnits units;

    /* Names the rods, wires and segments. */
    void (*constraints)(const KnWorld *w, KnConstraints *all);

    /* The demo's own keys. They win over the library's, except while the panel or a menu is open.
     * For a key that acts once, and not all the while it is held, there is also a hook. */
    const KnKey *keys;
    void (*key_down)(KnWorld *w, int key);

    size_t body_state_size; /* see kn_body_state */

    /* Where a web page starts, if the defaults are too much work for a phone: "count=2500". */
    const char *in_browser;

    /* After each step the library checks that every position and velocity is still a number. A
     * large crowd whose speeds are bounded can save that time. */
    bool never_blows_up;
} KnDemo;

/* Every demo defines this. The library's main() hands it to all the rest. */
extern const KnDemo kn_demo;

#endif
