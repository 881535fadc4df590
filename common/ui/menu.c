#include "ui/menu.h"

#include "draw/lettering.h"
#include "draw/shapes.h"
#include "ui/theme.h"

/* In points. */
enum { TEXT_SIZE = 13, KEY_SIZE = 11, ROW = 23, PAD = 5, TEXT_X = 28, MARGIN = 4 };

/* The size of the whole menu, in pixels. */
static KnVec full_size(const KnCanvas *c, const Menu *menu)
{
    double width = kn_text_width(c, KEY_SIZE, menu->title.text);
    for (int i = 0; i < menu->count; i++)
        width = fmax(width, kn_text_width(c, TEXT_SIZE, menu->entry[i].text) + 22 * c->unit +
                                kn_text_width(c, KEY_SIZE, menu->entry[i].key));
    const int rows = menu->count + (*menu->title.text ? 1 : 0);
    return kn_vec(width + (TEXT_X + 24) * c->unit, (rows * ROW + 2 * PAD) * c->unit);
}

static void draw_mark(KnCanvas *c, KnBox row, Mark mark)
{
    const Theme theme = kn_theme(c);
    const double u = c->unit;
    const KnVec at = {row.min.x + 12 * u, kn_box_centre(row).y};
    const KnBox box = kn_box_around(at, kn_vec(6 * u, 6 * u));
    if (mark == LEADS_ON)
        kn_text(c, kn_vec(row.max.x - 8 * u, at.y - u), (KnStyle){theme.faint, .size = 16}, "›");
    if (mark == SWITCHED_OFF) {
        kn_rounded_box(c, box, 3, theme.faint);
        kn_rounded_box(c, kn_box_inset(box, u, u), 2, theme.paper);
    }
    if (mark == SWITCHED_ON) {
        const KnVec tick[] = {
            {at.x - 3.5 * u, at.y}, {at.x - u, at.y + 3 * u}, {at.x + 3.5 * u, at.y - 3 * u}};
        kn_rounded_box(c, box, 3, theme.accent);
        kn_path(c, tick, 3, 1.8, theme.paper);
    }
}

static void draw_entry(KnCanvas *c, const Menu *menu, int index, KnBox row, Targets *targets)
{
    const Theme theme = kn_theme(c);
    const MenuEntry *entry = &menu->entry[index];
    const bool is_pointed_at = kn_offer(targets, row, (Command){CHOOSE_ENTRY, index});
    if (menu->selected < 0 ? is_pointed_at : menu->selected == index)
        kn_highlight(c, row);
    if (entry->starts_group && index > 0)
        kn_line(c, row.min, kn_vec(row.max.x, row.min.y), 1, theme.rule);
    const double y = kn_box_centre(row).y;
    draw_mark(c, row, entry->mark);
    kn_text(c, kn_vec(row.min.x, y), (KnStyle){theme.ink, TEXT_SIZE, KN_LEFT, {TEXT_X - PAD, 0}},
            "%s", entry->text);
    kn_text(c, kn_vec(row.max.x, y), (KnStyle){theme.faint, KEY_SIZE, KN_RIGHT, {-19, 0}}, "%s",
            entry->key);
}

static void draw_scroll_button(KnCanvas *c, KnBox row, int rows, bool has_more, Targets *targets)
{
    if (has_more && kn_offer(targets, row, (Command){SCROLL_MENU, rows}))
        kn_highlight(c, row);
    kn_text(c, kn_box_centre(row),
            (KnStyle){has_more ? kn_theme(c).ink : kn_theme(c).rule, .size = 11}, "%s",
            rows < 0 ? "▲" : "▼");
}

/* Returns the row, and moves it down for the next time. */
static KnBox next_row(KnBox *row)
{
    const KnBox taken = *row;
    row->min.y = taken.max.y;
    row->max.y += kn_box_size(taken).y;
    return taken;
}

/* `rows` is how many there is room for. If that is too few, two of them are for scrolling. */
static void draw_list(KnCanvas *c, Menu *menu, KnBox row, int rows, Targets *targets)
{
    const bool scrolls = rows < menu->count;
    const int shown = scrolls ? (int)fmax(1, rows - 2) : menu->count;
    if (menu->selected >= 0)
        menu->scroll = (int)kn_clamp(menu->scroll, menu->selected - shown + 1, menu->selected);
    menu->scroll = (int)kn_clamp(menu->scroll, 0, menu->count - shown);
    if (scrolls)
        draw_scroll_button(c, next_row(&row), -shown, menu->scroll > 0, targets);
    for (int i = menu->scroll; i < menu->scroll + shown; i++)
        draw_entry(c, menu, i, next_row(&row), targets);
    if (scrolls)
        draw_scroll_button(c, row, shown, menu->scroll + shown < menu->count, targets);
}

void kn_draw_menu(KnCanvas *c, Menu *menu, Targets *targets)
{
    const KnBox room = kn_box_inset((KnBox){{0, 0}, {c->width, c->height}}, MARGIN, MARGIN);
    const KnVec most = kn_box_size(room);

    /* It shrinks by up to a third rather than scrolls, and by any amount rather than is cut. */
    const double usual_unit = c->unit;
    if (menu->unit == 0)
        menu->unit = c->unit;
    c->unit = menu->unit;
    c->unit *= kn_clamp(most.y / full_size(c, menu).y, 0.67, 1);
    while (full_size(c, menu).x > most.x && c->unit > 0.3)
        c->unit *= 0.95;
    const double u = c->unit;
    const int title_rows = *menu->title.text ? 1 : 0;
    const int rows =
        (int)kn_clamp((most.y / u - 2 * PAD) / ROW + 1e-6 - title_rows, 1, menu->count);
    const KnVec size = {full_size(c, menu).x, ((title_rows + rows) * ROW + 2 * PAD) * u};
    const KnVec corner = kn_box_nearest((KnBox){room.min, kn_sub(room.max, size)}, menu->corner);
    const KnBox card = {corner, kn_add(corner, size)};
    kn_opaque_card(c, card);
    kn_offer(targets, card, (Command){SCROLL_MENU, 0});

    KnBox row = kn_box_inset(card, PAD * u, PAD * u);
    row.max.y = row.min.y + ROW * u;
    if (title_rows > 0)
        kn_text(c, next_row(&row).min,
                (KnStyle){kn_theme(c).faint, KEY_SIZE, KN_LEFT, {6, ROW / 2.0}}, "%s",
                menu->title.text);
    draw_list(c, menu, row, rows, targets);
    c->unit = usual_unit;
}
