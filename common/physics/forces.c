#include "physics/forces.h"

#include "physics/bodies.h"

void kn_force(KnForces *sum, const char *name, KnVec force)
{
    sum->total = kn_add(sum->total, force);
    if (sum->count < MAX_NAMED_FORCES)
        sum->named[sum->count++] = (NamedForce){name, force};
}

void kn_gather_forces(const KnWorld *w, int index, KnForces *sum)
{
    sum->total = kn_vec(0, 0);
    sum->count = 0;
    if (w->demo->forces)
        w->demo->forces(w, index, sum);
}

double kn_largest_force(const KnForces *sum)
{
    double largest = kn_length(sum->total);
    for (int i = 0; i < sum->count; i++)
        largest = fmax(largest, kn_length(sum->named[i].force));
    return largest;
}

static KnVec total_force(const KnWorld *w, int index)
{
    KnForces sum;
    kn_gather_forces(w, index, &sum);
    return sum.total;
}

KnVec kn_total_force(const KnWorld *w, int index)
{
    kn_insist_on_body(w, index, "kn_total_force");
    return total_force(w, index);
}

void kn_accelerations(const KnWorld *w, KnVec *acceleration)
{
    for (int i = 0; i < w->count; i++) {
        const KnVec force = w->body[i].held ? kn_vec(0, 0) : total_force(w, i);
        acceleration[i] = kn_vec(force.x / w->body[i].mass, force.y / w->body[i].mass);
    }
}
