/* Colours, cards and banners that suit the demo's background, light or dark. */
#ifndef KN_THEME_H
#define KN_THEME_H

#include "draw/canvas.h"
#include "sim/view.h"

/* Okabe and Ito's colours, which stay apart for colour-blind readers. */
enum {
    ORANGE = 0xe69f00,
    SKY_BLUE = 0x56b4e9,
    BLUISH_GREEN = 0x009e73,
    YELLOW = 0xf0e442,
    DEEP_BLUE = 0x0072b2,
    VERMILION = 0xd55e00,
    PURPLE = 0xcc79a7
};

typedef struct Theme {
    KnColor ink, faint, rule; /* text, lesser text, lines */
    KnColor paper;            /* behind them */
    KnColor accent;           /* the blue that shows on this background */
} Theme;

/* Call on a new picture. If its background is not as light or dark as the choice, the demo's
 * colours will be turned over. */
void kn_choose_theme(KnCanvas *c, ThemeChoice choice);

Theme kn_theme(const KnCanvas *c);

/* A sheet for text to lie on, over the world. It turns see-through when a body comes under it. */
void kn_card(KnCanvas *c, KnBox box);

/* One that hides what lies under it, for menus and the like. */
void kn_opaque_card(KnCanvas *c, KnBox box);

/* Marks what the pointer is on. */
void kn_highlight(KnCanvas *c, KnBox box);

typedef enum Edge { AT_TOP, AT_BOTTOM } Edge;

/* A card as large as its text, in the middle of the top or the bottom of `space`. The space shrinks
 * by as much, so that several stack. */
void kn_banner(KnCanvas *c, KnBox *space, Edge edge, KnStyle style, const char *text);

#endif
