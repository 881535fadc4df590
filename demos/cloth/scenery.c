/* The picture for demos/cloth.c. Nothing here changes the motion. */
#include "cloth.h"

enum { WOOD = 0x7a5230, PALE_WOOD = 0xb0824f };

static const double ground = -0.55;

static void draw_pole(KnCanvas *c, KnVec from, KnVec to)
{
    const double width = 0.07 / kn_points(c, 1);
    kn_line(c, from, to, width, WOOD);
    kn_line(c, from, to, 0.35 * width, PALE_WOOD);
}

/* A ribbon on the post streams out with the wind there. */
static void draw_ribbon(const KnWorld *w, KnCanvas *c, KnVec tied)
{
    enum { POINTS = 12 };
    KnVec point[POINTS] = {tied};
    for (int i = 1; i < POINTS; i++) {
        const KnVec wind = wind_at(w, kn_vec(tied.x + 0.15 * i, tied.y));
        point[i] = kn_add_scaled(point[i - 1], kn_unit(kn_add(wind, kn_vec(0, -0.8))), 0.045);
    }
    kn_path(c, point, POINTS, 3, 0xe69f00);
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    kn_gradient(c, (KnBox){{view.min.x, fmin(view.min.y, ground)}, {view.max.x, SIDE + 0.5}},
                0xf6f3e4, SKY);
    kn_hills(
        c,
        (KnHills){
            .y = 0.25, .height = 0.45, .length = 2.6, .parallax = 1, .seed = 3, .color = 0xbcd6c4});
    kn_hills(c, (KnHills){.y = ground + 0.25,
                          .height = 0.15,
                          .length = 3.5,
                          .parallax = 1,
                          .seed = 8,
                          .color = 0x8fbb7c});
    const double ends[] = {w->body[0].pos.x - 0.2, w->body[(int)w->set[ACROSS] - 1].pos.x + 0.2};
    for (int k = 0; k < 2; k++) {
        kn_ellipse(c, kn_vec(ends[k], ground), kn_vec(0.2, 0.04), kn_fade(KN_BLACK, 0.2));
        draw_pole(c, kn_vec(ends[k], ground), kn_vec(ends[k], SIDE + 0.25));
    }
    draw_ribbon(w, c, kn_vec(ends[1], SIDE + 0.22));
    kn_caption(c, "F = m g + m c (wind − v) + threads,   %d sub-steps", w->contacts.substeps);
}

void draw(const KnWorld *w, KnCanvas *c)
{
    const KnVec overhang = {0.3, 0};
    draw_cloth(w, c);
    draw_pole(c, kn_sub(w->body[0].pos, overhang),
              kn_add(w->body[(int)w->set[ACROSS] - 1].pos, overhang));
    if (!w->pointer.down)
        return;
    kn_dashes(c, (KnVec[]){w->body[w->pointer.body].pos, w->pointer.pos}, 2, 1.5, 0x20303f);
    kn_ring(c, w->pointer.pos, kn_points(c, 7), 2, 0x20303f);
}
