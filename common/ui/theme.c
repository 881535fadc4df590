#include "ui/theme.h"

#include "draw/lettering.h"
#include "draw/recolor.h"
#include "draw/shapes.h"

void kn_choose_theme(KnCanvas *c, ThemeChoice choice)
{
    c->is_turned_over = choice == (kn_is_dark(c->background) ? LIGHT_THEME : DARK_THEME);
    c->background = kn_shown_color(c, c->background);
}

Theme kn_theme(const KnCanvas *c)
{
    if (kn_is_dark(c->background))
        return (Theme){0xf1f3f6, 0xaab2c0, 0x3a4250, 0x161a22, SKY_BLUE};
    return (Theme){0x171c26, 0x505a6a, 0xcdd3dc, 0xf7f8fa, DEEP_BLUE};
}

void kn_card(KnCanvas *c, KnBox box)
{
    const Theme theme = kn_theme(c);
    kn_canvas_reserve(c, box);
    double opacity = 1;
    for (int i = 0; i < c->body_count; i++) {
        const KnVec p = c->body_pixel[i];
        const double away =
            fmax(fmax(box.min.x - p.x, p.x - box.max.x), fmax(box.min.y - p.y, p.y - box.max.y));
        opacity = fmin(opacity, kn_clamp(0.3 + away / (30 * c->unit), 0.3, 1));
    }
    kn_rounded_box(c, kn_box_inset(box, -1, -1), 7, kn_fade(theme.rule, 0.6 * opacity));
    kn_rounded_box(c, box, 6, kn_fade(theme.paper, 0.88 * opacity));
}

void kn_opaque_card(KnCanvas *c, KnBox box)
{
    const Theme theme = kn_theme(c);
    kn_rounded_box(c, kn_box_inset(box, -1, -1), 7, kn_mix(theme.rule, theme.faint, 0.4));
    kn_rounded_box(c, box, 6, theme.paper);
}

void kn_highlight(KnCanvas *c, KnBox box)
{
    kn_rounded_box(c, box, 4, kn_fade(kn_theme(c).accent, 0.22));
}

void kn_banner(KnCanvas *c, KnBox *space, Edge edge, KnStyle style, const char *text)
{
    const bool at_top = edge == AT_TOP;
    const KnVec pad = {9 * c->unit, 1.5 * c->unit};
    const double width =
        fmin(kn_text_width(c, style.size, text) + 1, kn_box_size(*space).x - 2 * pad.x);
    const double height =
        kn_paragraph_height(kn_typesetter(c), width, style.size, text) + 2 * pad.y;
    if (width < 40 * c->unit && width < kn_text_width(c, style.size, text))
        return;
    if (height > kn_box_size(*space).y)
        return;
    const KnVec centre = {kn_box_centre(*space).x,
                          at_top ? space->min.y + height / 2 : space->max.y - height / 2};
    kn_card(c, kn_box_around(centre, kn_vec(width / 2 + pad.x, height / 2)));
    style.align = KN_CENTRE;
    kn_paragraph(c, kn_vec(centre.x, centre.y - height / 2 + pad.y), width, style, text);
    if (at_top)
        space->min.y += height + 6 * c->unit;
    else
        space->max.y -= height + 6 * c->unit;
}
