#include "draw/recolor.h"

CanvasMark kn_canvas_mark(const KnCanvas *c)
{
    return (CanvasMark){c->vertex_count, c->disc_count, c->legend_count};
}

/* How bright a colour looks, from 0 to 255. The eye is keenest for green, and dullest for blue. */
static double brightness(Rgba color)
{
    return 0.3 * color.r + 0.6 * color.g + 0.1 * color.b;
}

bool kn_is_dark(KnColor color)
{
    return brightness(kn_rgba(color)) < 128;
}

/* ---- Turning lightness over ------------------------------------------------------------- */

/* Adding one amount to all three channels keeps a hue. Mirroring the middle of the channels would
 * leave pure blue as it is, too dim on black. Mirroring the brightness would bleach it. So the
 * amount is the mean of what those two would add. */
Rgba kn_turned_over(Rgba color)
{
    const double low = fmin(color.r, fmin(color.g, color.b));
    const double high = fmax(color.r, fmax(color.g, color.b));
    const double shift = 255 - (low + high) / 2 - brightness(color);
    const double new_low = kn_clamp(low + shift, 0, 255);
    const double new_high = kn_clamp(high + shift, 0, 255);

    /* Each channel keeps its place between the lowest and the highest, which is the hue. */
    const double squeeze = high > low ? (new_high - new_low) / (high - low) : 0;
    return (Rgba){(uint8_t)(new_low + (color.r - low) * squeeze + 0.5),
                  (uint8_t)(new_low + (color.g - low) * squeeze + 0.5),
                  (uint8_t)(new_low + (color.b - low) * squeeze + 0.5), color.a};
}

KnColor kn_shown_color(const KnCanvas *c, KnColor color)
{
    if (!c->is_turned_over)
        return color;
    const Rgba turned = kn_turned_over(kn_rgba(color));
    return (color & 0xff000000) | (KnColor)(turned.r << 16 | turned.g << 8 | turned.b);
}

void kn_draw_with_hook(KnCanvas *c, const KnWorld *w, void (*hook)(const KnWorld *, KnCanvas *))
{
    const CanvasMark mark = kn_canvas_mark(c);
    hook(w, c);
    if (!c->is_turned_over)
        return;
    for (size_t i = mark.vertex_count; i < c->vertex_count; i++)
        c->vertices[i].color = kn_turned_over(c->vertices[i].color);
    for (size_t i = mark.disc_count; i < c->disc_count; i++)
        c->discs[i].color = kn_turned_over(c->discs[i].color);
    for (int i = mark.legend_count; i < c->legend_count; i++)
        c->legend[i].color = kn_shown_color(c, c->legend[i].color);
}

/* ---- Tinting ---------------------------------------------------------------------------- */

/* `own_share` of the old brightness stays, so that parts of one drawing can still be told apart. */
static Rgba tinted(Rgba color, KnColor tint, double own_share)
{
    const KnColor grey = kn_mix(KN_BLACK, KN_WHITE, brightness(color) / 255);
    Rgba result = kn_rgba(kn_mix(tint, grey, own_share));
    result.a = color.a;
    return result;
}

static bool is_on_a_body(const KnCanvas *c, Disc disc, const KnWorld *w)
{
    for (int i = 0; i < w->count; i++) {
        const KnVec body = kn_to_pixel(&c->camera, w->body[i].pos);
        if (kn_length(kn_sub(body, kn_vec(disc.x, disc.y))) < 0.5)
            return true;
    }
    return false;
}

void kn_tint_since(KnCanvas *c, CanvasMark mark, const KnWorld *w, KnColor tint)
{
    for (size_t i = mark.disc_count; i < c->disc_count; i++)
        if (is_on_a_body(c, c->discs[i], w))
            c->discs[i].color = tinted(c->discs[i].color, tint, 0);
    for (size_t k = 0; k < c->shape_count; k++) {
        const Shape shape = c->shapes[k];
        const size_t first = shape.first > mark.vertex_count ? shape.first : mark.vertex_count;
        for (size_t i = first; shape.kind == TRIANGLES && i < shape.first + shape.count; i++)
            c->vertices[i].color = tinted(c->vertices[i].color, tint, 0.25);
    }
}
