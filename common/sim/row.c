#include "sim/row.h"

#include <inttypes.h>

#include "base/number.h"
#include "sim/world.h"

static int listed_bodies(void)
{
    return kn_most_bodies();
}

int kn_kinetic_column(void)
{
    return FIRST_BODY_COLUMN + 4 * listed_bodies();
}

int kn_column_count(void)
{
    return kn_kinetic_column() + 3 + kn_list_count(kn_demo.readouts);
}

Name kn_column_name(int column)
{
    const int kinetic = kn_kinetic_column();
    if (column < FIRST_BODY_COLUMN)
        return kn_list_item("step|t", column);
    if (column >= kinetic + 3)
        return kn_list_item(kn_demo.readouts, column - kinetic - 3);
    if (column >= kinetic)
        return kn_list_item("kinetic|potential|energy", column - kinetic);
    Name name = kn_list_item("x|y|vx|vy", (column - FIRST_BODY_COLUMN) % 4);
    if (listed_bodies() > 1)
        kn_append(name.text, sizeof name.text, "%d", (column - FIRST_BODY_COLUMN) / 4 + 1);
    return name;
}

double kn_kinetic_energy(const KnWorld *w)
{
    double twice = 0;
    for (int i = 0; i < w->count; i++)
        twice += w->body[i].mass * kn_dot(w->body[i].vel, w->body[i].vel);
    return twice / 2;
}

double kn_potential_energy(const KnWorld *w)
{
    return kn_demo.potential ? kn_demo.potential(w) : 0;
}

void kn_measure_row(const KnWorld *w, Row *row)
{
    static const KnBody absent = {.pos = {NAN, NAN}, .vel = {NAN, NAN}};
    double *next = row->value;
    *next++ = (double)w->step;
    *next++ = w->t;
    for (int i = 0; i < listed_bodies(); i++) {
        const KnBody *body = i < w->count ? &w->body[i] : &absent;
        *next++ = body->pos.x;
        *next++ = body->pos.y;
        *next++ = body->vel.x;
        *next++ = body->vel.y;
    }
    next[0] = kn_kinetic_energy(w);
    next[1] = kn_potential_energy(w);
    next[2] = next[0] + next[1];
    for (int i = 0; i < KN_MAX_READOUTS; i++)
        next[3 + i] = NAN;
    if (kn_demo.measure)
        kn_demo.measure(w, next + 3);
}

void kn_write_header(FILE *out)
{
    for (int i = 0; i < kn_column_count(); i++)
        fprintf(out, "%s%s", i ? "," : "", kn_column_name(i).text);
    fputc('\n', out);
}

void kn_write_row(FILE *out, const KnWorld *w)
{
    Row row;
    kn_measure_row(w, &row);
    const int count = kn_column_count();
    fprintf(out, "%" PRId64, w->step);
    for (int i = T_COLUMN; i < count; i++) {
        fputc(',', out);
        if (isfinite(row.value[i]))
            fputs(kn_exact_digits(row.value[i]).text, out);
    }
    fputc('\n', out);
}
