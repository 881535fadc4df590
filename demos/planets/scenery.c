/* The picture for demos/planets.c. Nothing here changes the motion. */
#include "planets.h"

enum { LABEL = 0x9aa8c7 };

KnBox camera(const KnWorld *w)
{
    const double half = system_of(w->set)->view;
    return kn_box_around(kn_vec(0, 0), kn_vec(1.25 * half, half));
}

/* The ellipse that it would follow if only the first globe pulled it. */
static void draw_orbit(const KnWorld *w, KnCanvas *c, Globe globe)
{
    enum { PIECES = 180 };
    const double e = globe.eccentricity;
    KnVec points[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        const double angle = 2 * KN_PI * i / PIECES;
        const double r = globe.axis * (1 - e * e) / (1 + e * cos(angle));
        points[i] = kn_add(w->body[0].pos, kn_polar(r, angle + globe.perihelion * KN_DEGREE));
    }
    kn_path(c, points, PIECES + 1, 1, kn_fade(globe.color, 0.22));
}

/* A bar whose length is a power of ten, in AU or in kilometres. */
static void draw_scale(const KnWorld *w, KnCanvas *c)
{
    const bool is_near = kn_choice(w, SYSTEM) == EARTH_MOON;
    const double unit = is_near ? 1000 : AU;
    const double length = pow(10, floor(log10(kn_points(c, 280) / unit)));
    const KnBox view = kn_visible(c);
    const KnVec right = {view.max.x - kn_points(c, 24), view.min.y + kn_points(c, 48)};
    kn_line(c, kn_vec(right.x - length * unit, right.y), right, 2, LABEL);
    kn_text(c, right, (KnStyle){LABEL, 11, KN_RIGHT, {0, -11}}, "%.10g %s", length,
            is_near ? "km" : "AU");
}

static void draw_aim(const KnWorld *w, KnCanvas *c)
{
    const KnPath path = kn_predict(w, w->count - 1, 4 * w->pace);
    kn_dashes(c, path.point, path.count, 1.3, kn_fade(PROBE, 0.7));
    kn_arrow(c, kn_sub(w->pointer.pos, w->pointer.drag), w->pointer.pos, PROBE);
    kn_caption(c, "launch at %.3g km/s", kn_length(launch_velocity(w)) / 1000);
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    const System *system = system_of(w->set);
    const Probe *probe = kn_read_state(w);
    kn_stars(c, 0xdfe8ff);
    for (int i = 0; i < system->count; i++) {
        const Globe globe = system->globe[i];
        const bool shines = globe.mass > 1e29;
        for (int ring = 1; ring <= (shines ? 12 : 2); ring++)
            kn_circle(c, w->body[i].pos,
                      kn_points(c, globe.points * (1 + 0.06 * ring + 0.008 * ring * ring)),
                      kn_fade(globe.color, 0.055));
        if (globe.axis > 0)
            draw_orbit(w, c, globe);
        /* A name stands on the far side from the first globe, which would hide it. */
        const KnVec away = kn_unit(kn_sub(w->body[i].pos, w->body[0].pos));
        const KnVec shift =
            i > 0 ? kn_vec(away.x * (globe.points + 27), -away.y * (globe.points + 11))
                  : kn_vec(0, 27);
        if (!shines)
            kn_text(c, w->body[i].pos, (KnStyle){LABEL, 11, .shift = shift}, "%s", globe.name);
    }
    draw_scale(w, c);
    kn_caption(c, "F = G m₁ m₂ / r²");
    if (w->pointer.down && w->pointer.dragged)
        draw_aim(w, c);
    else if (probe->is_launched)
        kn_signpost(c, w->body[w->count - 1].pos, PROBE);
}

/* At their true sizes the globes would be far smaller than a pixel. */
void draw(const KnWorld *w, KnCanvas *c)
{
    const System *system = system_of(w->set);
    const Probe *probe = kn_read_state(w);
    for (int i = 0; i < system->count; i++) {
        const Globe globe = system->globe[i];
        kn_ball(c, w->body[i].pos, fmax(globe.radius, kn_points(c, globe.points)), globe.color);
    }
    if (probe->is_launched)
        kn_circle(c, w->body[w->count - 1].pos, kn_points(c, 3), PROBE);
}
