#include "ui/icons.h"

#include "base/count.h"

/* An icon is made of strokes and of filled shapes, in points from its centre, with y down. */
typedef struct Part {
    Icon icon;
    enum { STROKE, FILL, DOT, RING } kind;
    int count; /* of points; for a dot or a ring, its radius */
    KnVec point[9];
} Part;

static const Part parts[] = {
    {PAUSE_ICON, FILL, 4, {{-5, -6}, {-1.5, -6}, {-1.5, 6}, {-5, 6}}},
    {PAUSE_ICON, FILL, 4, {{5, -6}, {1.5, -6}, {1.5, 6}, {5, 6}}},
    {PLAY_ICON, FILL, 3, {{-4, -7}, {7, 0}, {-4, 7}}},
    {BACK_ICON, FILL, 3, {{1, -5.5}, {-6.5, 0}, {1, 5.5}}},
    {BACK_ICON, FILL, 4, {{3, -5.5}, {5.5, -5.5}, {5.5, 5.5}, {3, 5.5}}},
    {FORWARD_ICON, FILL, 3, {{-1, -5.5}, {6.5, 0}, {-1, 5.5}}},
    {FORWARD_ICON, FILL, 4, {{-3, -5.5}, {-5.5, -5.5}, {-5.5, 5.5}, {-3, 5.5}}},
    {RESTART_ICON,
     STROKE,
     9,
     {{-4, -4.5},
      {-0.5, -6},
      {3.4, -4.9},
      {5.8, -1.6},
      {5.4, 2.5},
      {2.5, 5.4},
      {-1.6, 5.8},
      {-4.9, 3.4},
      {-5.8, 1.6}}},
    {RESTART_ICON, FILL, 3, {{-7, -8}, {-7, -1.5}, {-0.5, -1.5}}},
    {SLIDERS_ICON, STROKE, 2, {{-7, -5}, {7, -5}}},
    {SLIDERS_ICON, STROKE, 2, {{-7, 0}, {7, 0}}},
    {SLIDERS_ICON, STROKE, 2, {{-7, 5}, {7, 5}}},
    {SLIDERS_ICON, DOT, 2, {{-3, -5}}},
    {SLIDERS_ICON, DOT, 2, {{3.5, 0}}},
    {SLIDERS_ICON, DOT, 2, {{-1, 5}}},
    {LAYERS_ICON, FILL, 4, {{0, -7}, {7.5, -3}, {0, 1}, {-7.5, -3}}},
    {LAYERS_ICON, STROKE, 3, {{-7, 0}, {0, 3.7}, {7, 0}}},
    {LAYERS_ICON, STROKE, 3, {{-7, 3.5}, {0, 7.2}, {7, 3.5}}},
    {CHART_ICON, STROKE, 3, {{-7, -7}, {-7, 6.5}, {7.5, 6.5}}},
    {CHART_ICON, STROKE, 4, {{-4.5, 3}, {-1, -3}, {2, 0.5}, {7, -6}}},
    {BOOK_ICON, FILL, 4, {{-8, -6.5}, {-0.8, -4.5}, {-0.8, 7}, {-8, 5}}},
    {BOOK_ICON, FILL, 4, {{8, -6.5}, {0.8, -4.5}, {0.8, 7}, {8, 5}}},
    {CAMERA_ICON,
     STROKE,
     9,
     {{-8, -4},
      {-4, -4},
      {-2.5, -6.5},
      {2.5, -6.5},
      {4, -4},
      {7.5, -4},
      {7.5, 6},
      {-7.5, 6},
      {-7.5, -4}}},
    {CAMERA_ICON, DOT, 3, {{0, 0.7}}},
    {CONTRAST_ICON, RING, 7, {{0, 0}}},
    {CONTRAST_ICON, FILL, 7, {{0, -7}, {3.5, -6}, {6, -3.5}, {7, 0}, {6, 3.5}, {3.5, 6}, {0, 7}}},
};

static void draw_part(KnCanvas *c, const Part *part, KnVec centre, KnColor color)
{
    KnVec pixel[KN_COUNT(part->point)];
    for (int i = 0; i < KN_COUNT(pixel); i++)
        pixel[i] = kn_add_scaled(centre, part->point[i], c->unit);
    if (part->kind == STROKE)
        kn_path(c, pixel, part->count, 1.6, color);
    else if (part->kind == FILL)
        kn_polygon(c, pixel, part->count, color);
    else if (part->kind == DOT)
        kn_circle(c, pixel[0], (part->count + 0.2) * c->unit, color);
    else
        kn_ring(c, pixel[0], part->count * c->unit, 1.6, color);
}

void kn_draw_icon(KnCanvas *c, Icon icon, KnVec centre, KnColor color)
{
    if (icon == HELP_ICON)
        kn_text(c, centre, (KnStyle){color, .size = 19}, "?");
    for (int i = 0; i < KN_COUNT(parts); i++)
        if (parts[i].icon == icon)
            draw_part(c, &parts[i], centre, color);
}
