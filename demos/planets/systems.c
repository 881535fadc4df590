/* Where the globes of demos/planets.c start. The sizes and orbits are the real ones, laid flat. */
#include "planets.h"

#define SUN_MASS 1.98841e30

static const System systems[] =
    {
        [SOLAR] = {.count = 6,
                   .home = 3,
                   .view = 1.85 * AU,
                   .pace = 4e6,
                   .globe =
                       {
                           {"Sun", SUN_MASS, 6.957e8, 0, 0, 0, 15, 0xffc94d},
                           {"Mercury", 3.301e23, 2.440e6, 0.3871 * AU, 0.2056, 77, 3.5, 0xa9a39b},
                           {"Venus", 4.867e24, 6.052e6, 0.7233 * AU, 0.0068, 132, 6, 0xdcb877},
                           {"Earth", 5.972e24, 6.371e6, 1.0000 * AU, 0.0167, 103, 6.5, 0x3f8fe8},
                           {"Mars", 6.417e23, 3.390e6, 1.5237 * AU, 0.0934, 336, 5, 0xdc6238},
                           {"Jupiter", 1.898e27, 6.991e7, 5.2029 * AU, 0.0484, 15, 10, 0xcf9f72},
                       }},
        [EARTH_MOON] = {.count = 2,
                        .home = 0,
                        .view = 4.9e8,
                        .pace = 3e5,
                        .globe =
                            {
                                {"Earth", 5.972e24, 6.371e6, 0, 0, 0, 14, 0x3f8fe8},
                                {"Moon", 7.346e22, 1.737e6, 3.844e8, 0.0549, 0, 6.5, 0xa9a9b0},
                            }},
        [FIGURE_EIGHT] = {.count = 3,
                          .home = 0,
                          .view = 1.1 * AU,
                          .pace = 4e6,
                          .globe =
                              {
                                  {"", SUN_MASS, 6.957e8, 0, 0, 0, 12, 0xffc94d},
                                  {"", SUN_MASS, 6.957e8, 0, 0, 0, 12, 0xff7a59},
                                  {"", SUN_MASS, 6.957e8, 0, 0, 0, 12, 0x6fb7ff},
                              }},
};

const System *system_of(const double *set)
{
    return &systems[(int)set[SYSTEM]];
}

/* At its nearest, r = a (1 - e), and the speed is sqrt(G (M + m) (1 + e) / r). */
static void place_in_orbit(KnBody *body, Globe globe, double central_mass)
{
    const double r = globe.axis * (1 - globe.eccentricity);
    const double speed = sqrt(G * (central_mass + globe.mass) * (1 + globe.eccentricity) / r);
    body->pos = kn_polar(r, globe.perihelion * KN_DEGREE);
    body->vel = kn_polar(speed, (globe.perihelion + 90) * KN_DEGREE);
}

/* Cristopher Moore found this orbit in 1993. The numbers are Carles Simo's, for G m = 1. */
static void place_on_figure_eight(KnWorld *w)
{
    const KnVec pos = kn_scale(kn_vec(0.97000436, -0.24308753), AU);
    const KnVec vel = kn_scale(kn_vec(-0.93240737, -0.86473146), sqrt(G * SUN_MASS / AU));
    w->body[0].pos = pos;
    w->body[1].pos = kn_scale(pos, -1);
    w->body[0].vel = w->body[1].vel = kn_scale(vel, -0.5);
    w->body[2].vel = vel;
}

/* The centre of mass is put at rest at the origin, so that the system does not drift away. */
static void centre(KnWorld *w, int count)
{
    KnBody whole = {0};
    for (int i = 0; i < count; i++) {
        whole.mass += w->body[i].mass;
        whole.pos = kn_add_scaled(whole.pos, w->body[i].pos, w->body[i].mass);
        whole.vel = kn_add_scaled(whole.vel, w->body[i].vel, w->body[i].mass);
    }
    for (int i = 0; i < count; i++) {
        w->body[i].pos = kn_add_scaled(w->body[i].pos, whole.pos, -1 / whole.mass);
        w->body[i].vel = kn_add_scaled(w->body[i].vel, whole.vel, -1 / whole.mass);
    }
}

void place_globes(KnWorld *w)
{
    const System *system = system_of(w->set);
    for (int i = 0; i < system->count; i++) {
        const Globe globe = system->globe[i];
        w->body[i] = (KnBody){.mass = globe.mass, .radius = globe.radius, .color = globe.color};
        if (globe.axis > 0)
            place_in_orbit(&w->body[i], globe, system->globe[0].mass);
    }
    if (kn_choice(w, SYSTEM) == FIGURE_EIGHT)
        place_on_figure_eight(w);
    centre(w, system->count);
}
