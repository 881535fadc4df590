#include "ui/tags.h"

#include <stdio.h>

#include "draw/lettering.h"
#include "draw/shapes.h"
#include "ui/theme.h"

enum { TEXT_SIZE = 11 };

void kn_tags_add(Tags *tags, KnVec at, KnVec way, KnColor color, const char *text)
{
    if (tags->count == MAX_TAGS)
        return;
    struct Tag *tag = &tags->tag[tags->count++];
    *tag = (struct Tag){.at = at, .way = way, .color = color};
    snprintf(tag->text.text, sizeof tag->text.text, "%s", text);
}

static bool is_free(const KnCanvas *c, KnBox box)
{
    for (int i = 0; i < c->reserved_count; i++)
        if (kn_boxes_overlap(box, c->reserved[i].box))
            return false;
    return true;
}

/* Beside the thing if there is room, and else at the nearest free place on a grid round it. */
static KnBox place(const KnCanvas *c, const struct Tag *tag, KnVec half, KnBox space)
{
    enum { ROWS = 24, COLUMNS = 8 }; /* to either side */
    /* Upright arrows often lie along one another, so their labels stand to the side. */
    const bool upright = fabs(tag->way.y) > 0.7;
    const double side = tag->way.x + 0.2 * tag->way.y < 0 ? -1 : 1;
    const KnVec wanted = {tag->at.x + side * (half.x + (upright ? 0.9 : 0.3) * half.y),
                          tag->at.y + (upright ? 0 : tag->way.y * half.y)};
    const KnBox inside = kn_box_inset(space, half.x + 2, half.y + 2);
    KnBox best = kn_box_around(kn_box_nearest(inside, wanted), half);
    if (is_free(c, best))
        return best;
    double least = HUGE_VAL;
    for (int row = -ROWS; row <= ROWS; row++)
        for (int column = -COLUMNS; column <= COLUMNS; column++) {
            const KnVec shift = {column * half.x / 2, row * (half.y + 1)};
            const KnBox box = kn_box_around(kn_box_nearest(inside, kn_add(wanted, shift)), half);
            const double cost =
                kn_length(kn_sub(kn_box_nearest(box, tag->at), tag->at)) + 0.1 * kn_length(shift);
            if (cost < least && is_free(c, box)) {
                least = cost;
                best = box;
            }
        }
    return best;
}

void kn_tags_draw(KnCanvas *c, const Tags *tags, KnBox space)
{
    const Theme theme = kn_theme(c);
    KnBox boxes[MAX_TAGS];
    for (int i = 0; i < tags->count; i++) {
        const struct Tag *tag = &tags->tag[i];
        const KnVec half = {kn_text_width(c, TEXT_SIZE, tag->text.text) / 2 + 5 * c->unit,
                            8 * c->unit};
        boxes[i] = place(c, tag, half, space);
        kn_canvas_reserve_moving(c, boxes[i]);
        kn_line(c, tag->at, kn_box_nearest(boxes[i], tag->at), 0.8, tag->color);
    }
    for (int i = 0; i < tags->count; i++) {
        kn_rounded_box(c, boxes[i], 5, tags->tag[i].color);
        kn_rounded_box(c, kn_box_inset(boxes[i], 1.2 * c->unit, 1.2 * c->unit), 4, theme.paper);
        kn_text(c, kn_box_centre(boxes[i]), (KnStyle){theme.ink, .size = TEXT_SIZE}, "%s",
                tags->tag[i].text.text);
    }
}
