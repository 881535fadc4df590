#include "ui/targets.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/names.h"
#include "draw/lettering.h"
#include "ui/theme.h"

enum { TEXT_SIZE = 12, LINE = 16 };

void kn_clear_targets(Targets *targets)
{
    if (!targets)
        return;
    targets->count = 0;
    targets->tooltip.lines[0] = '\0';
}

bool kn_points_at(const Targets *targets, KnBox box)
{
    return targets && targets->has_pointer && kn_box_contains(box, targets->pointer);
}

bool kn_offer(Targets *targets, KnBox box, Command command)
{
    if (!targets || targets->count == MAX_TARGETS)
        return false;
    targets->spot[targets->count++] = (Hotspot){box, command};
    if (kn_points_at(targets, box))
        targets->tooltip.lines[0] = '\0';
    return kn_points_at(targets, box);
}

const Hotspot *kn_hotspot_at(const Targets *targets, KnVec pixel)
{
    for (int i = targets ? targets->count - 1 : -1; i >= 0; i--)
        if (kn_box_contains(targets->spot[i].box, pixel))
            return &targets->spot[i];
    return NULL;
}

void kn_set_tooltip(Targets *targets, KnVec at, Side side, const char *format, ...)
{
    if (!targets)
        return;
    va_list args;
    va_start(args, format);
    vsnprintf(targets->tooltip.lines, sizeof targets->tooltip.lines, format, args);
    va_end(args);
    targets->tooltip.at = at;
    targets->tooltip.side = side;
}

typedef struct Line {
    char text[256];
} Line;

/* Unlike kn_list_item, it has room for a long title. */
static Line line_of(const char *lines, int index)
{
    Line line;
    const char *start = kn_list_from(lines, index);
    snprintf(line.text, sizeof line.text, "%.*s", (int)strcspn(start, "|"), start);
    return line;
}

void kn_draw_tooltip(KnCanvas *c, const Targets *targets)
{
    static const KnVec ways[] = {
        [ABOVE] = {0, -1}, [BELOW] = {0, 1}, [TO_THE_RIGHT] = {1, 0}, [TO_THE_LEFT] = {-1, 0}};
    const int count = targets ? kn_list_count(targets->tooltip.lines) : 0;
    if (count == 0)
        return;
    const char *lines = targets->tooltip.lines;
    const double u = c->unit;
    double width = 0;
    for (int i = 0; i < count; i++)
        width = fmax(width, kn_text_width(c, TEXT_SIZE, line_of(lines, i).text));
    const KnVec half = {width / 2 + 7 * u, (LINE * count + 6) * u / 2};
    const KnVec way = ways[targets->tooltip.side];
    const KnVec wanted =
        kn_add(targets->tooltip.at, kn_vec(way.x * (half.x + 5 * u), way.y * (half.y + 5 * u)));
    const KnBox picture = {{0, 0}, {c->width, c->height}};
    const KnBox box =
        kn_box_around(kn_box_nearest(kn_box_inset(picture, half.x + 2, half.y + 2), wanted), half);
    kn_opaque_card(c, box);
    for (int i = 0; i < count; i++)
        kn_text(c, box.min,
                (KnStyle){kn_theme(c).ink, TEXT_SIZE, KN_LEFT, {7, 3 + LINE * (i + 0.5)}}, "%s",
                line_of(lines, i).text);
}
