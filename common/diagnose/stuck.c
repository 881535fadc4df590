/* A stuck body's velocity zigzags: each change undoes the last, by a steady ratio of about 1 or,
 * with damping, less. Noise has no steady ratio, and an unstable step has one above 1. */
#include "diagnose/stuck.h"

#include "sim/world.h"

enum { ZIGZAGS = 5 }; /* this many in a row are no accident */

typedef struct Zigzag {
    double last_digit; /* what one unit in the last printed digit is worth */
    double value, velocity, change, ratio;
    int run; /* how many steady reversals there have been in a row */
} Zigzag;

static void follow(Zigzag *z, double value, bool is_position)
{
    const double velocity = is_position ? value - z->value : value;
    const double change = velocity - z->velocity;
    const double ratio = -change / z->change;
    /* Rounding to a last digit can zigzag too: by one unit in a velocity, or two in a position. */
    const double from_printing = (is_position ? 2.5 : 1.5) * z->last_digit;
    const double from_float = 1.9e-5 * fmax(1, is_position ? fabs(value) / 2 : fabs(value));
    const bool above_noise = fabs(change) > fmax(from_printing, from_float);
    const bool steady = ratio > 0.2 && ratio < 1.05 && fabs(ratio - z->ratio) < 0.1;
    *z = (Zigzag){z->last_digit, value, velocity,
                  change,        ratio, above_noise && steady ? z->run + 1 : 0};
}

static bool zigzags(const Evidence *evidence, const Theory *theory, int place, int64_t *start)
{
    const Table *table = evidence->table;
    const BodyPart part = kn_body_part(evidence->scene->demo, table->column[place]);
    Zigzag z = {.last_digit = kn_table_last_digit(table, place)};
    for (RowCounter counter = {0}; counter.row < table->rows;) {
        const double value = kn_cell(table, counter.row, place);
        const double step = kn_next_row_step(table, &theory->numbering, &counter);
        if (counter.row > 1 && counter.stride == 0) /* the same step again */
            continue;
        follow(&z, value, part == X_PART || part == Y_PART);
        if (z.run == ZIGZAGS) {
            *start = (int64_t)kn_clamp(step - (ZIGZAGS + 1) * counter.stride, 0, MAX_STEPS);
            return true;
        }
    }
    return false;
}

static bool has_anything_to_stick_in(const KnDemo *demo, const double *set)
{
    KnWorld *w = kn_world_new(demo, set);
    const bool has = w->contacts.walls || w->count > 1 || demo->constraints;
    kn_world_free(w);
    return has;
}

Stuck kn_find_stuck(const Evidence *evidence, const Theory *theory)
{
    const Table *table = evidence->table;
    Stuck stuck = {0};
    if (!has_anything_to_stick_in(evidence->scene->demo, theory->set))
        return stuck;
    for (int part = VY_PART; part >= X_PART; part--) /* a velocity shows it best */
        for (int place = 0; place < table->width && !stuck.found; place++) {
            stuck.column = table->column[place];
            stuck.found = (int)kn_body_part(evidence->scene->demo, stuck.column) == part &&
                          zigzags(evidence, theory, place, &stuck.step);
        }
    return stuck;
}
