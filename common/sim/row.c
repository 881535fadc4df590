#include "sim/row.h"

#include "base/names.h"
#include "physics/energy.h"
#include "sim/demo.h"

static int bodies_with_columns(const KnDemo *demo)
{
    return kn_follows_each_body(demo) ? kn_most_bodies(demo) : 0;
}

int kn_kinetic_column(const KnDemo *demo)
{
    return FIRST_BODY_COLUMN + COLUMNS_PER_BODY * bodies_with_columns(demo);
}

int kn_energy_column(const KnDemo *demo)
{
    return kn_kinetic_column(demo) + ENERGY_COLUMNS - 1;
}

int kn_first_readout_column(const KnDemo *demo)
{
    return kn_kinetic_column(demo) + ENERGY_COLUMNS;
}

int kn_column_count(const KnDemo *demo)
{
    return kn_first_readout_column(demo) + kn_list_count(demo->readouts);
}

BodyPart kn_body_part(const KnDemo *demo, int column)
{
    if (column < FIRST_BODY_COLUMN || column >= kn_kinetic_column(demo))
        return NO_PART;
    return (BodyPart)((column - FIRST_BODY_COLUMN) % COLUMNS_PER_BODY);
}

ColumnKind kn_column_kind(const KnDemo *demo, int column)
{
    if (column < FIRST_BODY_COLUMN)
        return column == T_COLUMN ? A_TIME : A_COUNT;
    if (column < kn_kinetic_column(demo))
        return kn_body_part(demo, column) < VX_PART ? A_POSITION : A_VELOCITY;
    return column < kn_first_readout_column(demo) ? AN_ENERGY : A_READOUT;
}

Name kn_column_name(const KnDemo *demo, int column)
{
    const int kinetic = kn_kinetic_column(demo);
    if (column < FIRST_BODY_COLUMN)
        return kn_list_item("step|t", column);
    if (column >= kn_first_readout_column(demo))
        return kn_list_item(demo->readouts, column - kn_first_readout_column(demo));
    if (column >= kinetic)
        return kn_list_item("kinetic|potential|energy", column - kinetic);
    Name name = kn_list_item("x|y|vx|vy", kn_body_part(demo, column));
    const int body = (column - FIRST_BODY_COLUMN) / COLUMNS_PER_BODY;
    if (bodies_with_columns(demo) > 1)
        kn_append(name.text, sizeof name.text, "%d", body + 1);
    return name;
}

ColumnNames kn_column_names(const KnDemo *demo)
{
    ColumnNames names = {""};
    for (int column = 0; column < kn_column_count(demo); column++)
        kn_list_add(names.text, sizeof names.text, kn_column_name(demo, column).text);
    return names;
}

int kn_find_column(const KnDemo *demo, const char *name)
{
    for (int column = 0; column < kn_column_count(demo); column++)
        if (kn_same_name(kn_column_name(demo, column).text, name))
            return column;
    return -1;
}

void kn_measure_readouts(const KnWorld *w, double readout[KN_MAX_READOUTS])
{
    for (int i = 0; i < KN_MAX_READOUTS; i++)
        readout[i] = NAN;
    if (w->demo->measure)
        w->demo->measure(w, readout);
}

void kn_measure_row(const KnWorld *w, Row *row)
{
    static const KnBody absent = {.pos = {NAN, NAN}, .vel = {NAN, NAN}};
    double *next = row->value;
    *next++ = (double)w->step;
    *next++ = w->t;
    for (int i = 0; i < bodies_with_columns(w->demo); i++) {
        const KnBody *body = i < w->count ? &w->body[i] : &absent;
        *next++ = body->pos.x;
        *next++ = body->pos.y;
        *next++ = body->vel.x;
        *next++ = body->vel.y;
    }
    const double kinetic = kn_kinetic_energy(w);
    const double potential = kn_potential_energy(w);
    *next++ = kinetic;
    *next++ = potential;
    *next++ = kinetic + potential;
    kn_measure_readouts(w, next);
}
