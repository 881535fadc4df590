#include "physics/forces.h"

void kn_force(KnForces *sum, const char *name, KnVec force)
{
    sum->total = kn_add(sum->total, force);
    if (sum->count < MAX_NAMED_FORCES) {
        sum->named[sum->count].name = name;
        sum->named[sum->count++].force = force;
    }
}

void kn_gather_forces(const KnWorld *w, int index, KnForces *sum)
{
    sum->total = kn_vec(0, 0);
    sum->count = 0;
    if (kn_demo.forces)
        kn_demo.forces(w, index, sum);
}

double kn_largest_force(const KnForces *sum)
{
    double largest = kn_length(sum->total);
    for (int i = 0; i < sum->count; i++)
        largest = fmax(largest, kn_length(sum->named[i].force));
    return largest;
}

KnVec kn_total_force(const KnWorld *w, int index)
{
    KnForces sum;
    kn_gather_forces(w, index, &sum);
    return sum.total;
}

void kn_accelerations(const KnWorld *w, KnVec *acceleration)
{
    for (int i = 0; i < w->count; i++) {
        const KnVec force = w->body[i].held ? kn_vec(0, 0) : kn_total_force(w, i);
        acceleration[i] = kn_vec(force.x / w->body[i].mass, force.y / w->body[i].mass);
    }
}

KnVec kn_hooke(KnVec anchor, KnVec pos, double length, double stiffness)
{
    const KnVec d = kn_sub(pos, anchor);
    const double distance = kn_length(d);
    return distance > 0 ? kn_scale(d, -stiffness * (distance - length) / distance) : kn_vec(0, 0);
}

static double raised(double base, int power)
{
    double result = 1;
    for (int i = 0; i < power; i++)
        result *= base;
    return result;
}

KnVec kn_central(KnVec pos, int power, double clamp)
{
    return kn_scale(kn_unit(pos), -1 / raised(fmax(kn_length(pos), clamp), power));
}

double kn_central_potential(double r, int power, double clamp)
{
    const double outer = fmax(r, clamp);
    const double there = power == 1 ? log(outer) : pow(outer, 1 - power) / (1 - power);
    return there + (r - outer) / raised(outer, power);
}
