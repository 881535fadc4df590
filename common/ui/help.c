#include "ui/help.h"

#include "draw/lettering.h"
#include "ui/keys.h"
#include "ui/theme.h"

enum { WIDTH = 580, LINE = 21, MARGIN = 18, KEY_WIDTH = 92 };

static void draw_entry(KnCanvas *c, KnVec at, const char *label, const char *does)
{
    const Theme theme = kn_theme(c);
    kn_text(c, at, (KnStyle){theme.accent, 12.5, .align = KN_LEFT}, "%s", label);
    kn_text(c, at, (KnStyle){theme.ink, 12.5, KN_LEFT, {KEY_WIDTH, 0}}, "%s", does);
}

void kn_draw_help(KnCanvas *c, const KnDemo *demo, Targets *targets)
{
    const Theme theme = kn_theme(c);
    KeyHelp lines[MAX_KEY_LINES];
    int count = kn_list_keys(demo, lines);
    lines[count++] = (KeyHelp){{"right click"}, "a menu of all these", {0}};
    const int rows = (count + 1) / 2;
    const double height = 112 + LINE * rows;

    /* In a small window the help shrinks rather than loses its edges. */
    const double usual_unit = c->unit;
    c->unit = fmin(c->unit, fmin(c->width / (WIDTH + 16.0), c->height / (height + 16)));
    const double u = c->unit;
    const KnBox card = kn_box_around(kn_vec(c->width / 2.0, c->height / 2.0),
                                     kn_vec(WIDTH * u / 2, height * u / 2));
    kn_opaque_card(c, card);
    kn_offer(targets, card, (Command){TOGGLE_OVERLAY, HELP});
    kn_text(c, kn_vec(card.max.x, card.min.y), (KnStyle){theme.faint, 18, .shift = {-20, 22}}, "×");

    KnVec at = kn_add(card.min, kn_vec(MARGIN * u, 12 * u));
    const double width = (WIDTH - 2 * MARGIN) * u;
    const KnStyle prose = {theme.faint, 12.5, .align = KN_LEFT};
    at.y += kn_paragraph(c, at, width, (KnStyle){theme.ink, 18, .align = KN_LEFT}, demo->name);
    at.y += kn_paragraph(c, at, width, prose, demo->about ? demo->about : "");
    kn_paragraph(c, at, width, prose, demo->mouse ? demo->mouse : "");

    KnVec next[] = {{at.x, card.min.y + 108 * u}, {at.x + 0.52 * width, card.min.y + 108 * u}};
    for (int i = 0; i < count; i++) {
        KnVec *place = &next[i < rows ? 0 : 1];
        draw_entry(c, *place, lines[i].label.text, lines[i].does);
        place->y += LINE * u;
    }
    c->unit = usual_unit;
}
