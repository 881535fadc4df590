#include "formats/csv_file.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/count.h"
#include "base/names.h"
#include "base/number.h"
#include "sim/demo.h"
#include "sim/row.h"
#include "sim/settings.h"
#include "sim/support.h"

/* Ends a line with these cells, each after a comma. One that is not finite is left empty. */
static void write_cells(FILE *out, const double *values, int count)
{
    for (int i = 0; i < count; i++) {
        fputc(',', out);
        if (isfinite(values[i]))
            fputs(kn_exact_digits(values[i]).text, out);
    }
    fputc('\n', out);
}

void kn_write_header(FILE *out, const KnDemo *demo)
{
    for (int i = 0; i < kn_column_count(demo); i++)
        fprintf(out, "%s%s", i > 0 ? "," : "", kn_column_name(demo, i).text);
    fputc('\n', out);
}

void kn_write_row(FILE *out, const KnWorld *w)
{
    Row row;
    kn_measure_row(w, &row);
    fprintf(out, "%" PRId64, w->step);
    write_cells(out, row.value + T_COLUMN, kn_column_count(w->demo) - T_COLUMN);
}

/* These include the push of whatever a body rests on, so a body at rest has no acceleration. */
static void find_accelerations(const KnWorld *w, KnVec *a)
{
    KnForces *sums = kn_all_forces(w);
    for (int i = 0; i < w->count; i++) {
        const KnVec force = w->body[i].held ? kn_vec(0, 0) : sums[i].total;
        a[i] = kn_vec(force.x / w->body[i].mass, force.y / w->body[i].mass);
    }
    free(sums);
}

void kn_write_bodies(FILE *out, const KnWorld *w)
{
    KnVec *from_forces = kn_allocate((size_t)w->count, sizeof *from_forces);
    const KnVec *from_demo = w->demo->accelerations ? w->demo->accelerations(w) : NULL;
    if (!w->demo->accelerations && !w->demo->crowd)
        find_accelerations(w, from_forces);
    const KnVec *a = from_demo ? from_demo : from_forces;

    fputs("id,x,y,vx,vy,ax,ay\n", out);
    for (int i = 0; i < w->count; i++) {
        const KnBody *body = &w->body[i];
        const double values[] = {body->pos.x, body->pos.y, body->vel.x,
                                 body->vel.y, a[i].x,      a[i].y};
        fprintf(out, "%d", i);
        write_cells(out, values, KN_COUNT(values));
    }
    free(from_forces);
}

void kn_write_convergence(FILE *out, const Convergence *study)
{
    fputs("integrator,dt,error,order\n", out);
    for (int i = 0; i < study->count; i++) {
        const ConvergenceRow *row = &study->row[i];
        const double values[] = {row->dt, row->error, row->order};
        fputs(kn_list_item(INTEGRATOR_NAMES, (int)row->integrator).text, out);
        write_cells(out, values, KN_COUNT(values));
    }
}

void kn_write_sweep_table(FILE *out, const Scene *scene, const SweepRows *rows)
{
    const KnDemo *demo = scene->demo;
    const Sweep *sweep = &scene->sweep;
    const char *name = kn_setting(demo, sweep->slot).name;
    fprintf(out, "%s%s,", kn_find_column(demo, name) >= 0 ? "set_" : "", name);
    kn_write_header(out, demo);
    for (int i = 0; i < sweep->count; i++) {
        if (!rows->row[i].is_done)
            continue;
        fputs(kn_setting_text(demo, sweep->slot, sweep->value[i]).text, out);
        write_cells(out, rows->row[i].value, kn_column_count(demo));
    }
}
