/* A left and a right edge give the scale, and so the height. A top or a bottom edge then gives the
 * place. Every such guess is scored by how much of its outline can be seen. */
#include "render/content.h"

#include "render/edges.h"

#define SMALLEST_SCALE 0.5
#define LARGEST_SCALE 4.0

/* Sizes of the parts of a frame, in pixels at scale 1. */
enum { THICKEST_HIDDEN_BORDER = 6, LOWEST_TITLE_BAR = 8, TALLEST_TITLE_BAR = 100 };

/* What shows that the content ends at one of its sides. The values are points of the score. */
typedef enum Evidence {
    UNSEEN = 0,
    PICTURE_ENDS = 1,
    ROOM_FOR_TITLE_BAR = 2,
    TITLE_BAR_ENDS = 3,
    EDGE_SEEN = 4
} Evidence;

/* Three places where the background ends. */
typedef struct Outline {
    int left, right;
    Side third_side; /* the top or the bottom */
    int row;
} Outline;

typedef struct Guess {
    Outline outline;
    Content content;
    int border; /* background beside the content; negative if blur or a border covers some */
    bool has_usual_scale;
    int score;
} Guess;

typedef struct Search {
    Mask mask;
    int width, height; /* of the content at scale 1 */
    Edges edges[SIDE_COUNT];
    Guess best;
} Search;

/* ---- The evidence for a guess ------------------------------------------------------------ */

static Evidence evidence_beside(const Mask *mask, Side side, int x, Rectangle area, int top)
{
    if (kn_is_edge(mask, side, x, area.y, area.height))
        return x == 0 || x == mask->width ? PICTURE_ENDS : EDGE_SEEN;
    const Rectangle inner_line = {side == LEFT_SIDE ? x : x - 1, area.y, 1, area.height};
    if (top <= 0 || kn_background_share(mask, inner_line) < 0.5)
        return UNSEEN;
    /* On wallpaper of the background's colour, only the title bar shows how wide the window is. */
    const Rectangle bar = kn_longest_bar(mask, top - 1);
    return x == (side == LEFT_SIDE ? bar.x : bar.x + bar.width) ? TITLE_BAR_ENDS : UNSEEN;
}

/* The row of the top or bottom edge that is nearest to the content's own, or -1. It is no
 * further off than the border and `reach` pixels at scale 1. */
static int edge_near(const Mask *mask, Side side, const Guess *guess, int reach)
{
    const Rectangle area = guess->content.area;
    const int y = side == TOP_SIDE ? area.y : area.y + area.height;
    const int slack = (int)ceil(reach * guess->content.scale) + abs(guess->border);
    for (int distance = 0; distance <= slack; distance++)
        for (int row = y - distance; row <= y + distance; row += distance > 0 ? 2 * distance : 1)
            if (kn_is_edge(mask, side, row, area.x, area.width))
                return row;
    return -1;
}

/* The strip above the content could be a title bar of the background's colour. With no frame in
 * sight it must hold something, such as a title. Otherwise it is just more content. */
static bool has_room_for_title_bar(const Mask *mask, Content content, bool has_frame)
{
    const Rectangle area = content.area;
    int top = area.y;
    while (top > 0 && !kn_is_edge(mask, TOP_SIDE, top, area.x, area.width))
        top--;
    const Rectangle strip = {area.x, top, area.width, area.y - top};
    return strip.height > 0 && strip.height <= TALLEST_TITLE_BAR * content.scale &&
           (has_frame || kn_background_share(mask, strip) < 1);
}

static Evidence evidence_above(const Mask *mask, Content content, int top, bool has_frame)
{
    if (top < 0)
        return has_room_for_title_bar(mask, content, has_frame) ? ROOM_FOR_TITLE_BAR : UNSEEN;
    /* Where nothing at all suggests a frame, no more than a rounding may be cut off. */
    const bool is_whole =
        content.area.width + 1 >= mask->width && content.area.height + 1 >= mask->height;
    if (top == 0 && !has_frame && !is_whole)
        return UNSEEN;
    return top < LOWEST_TITLE_BAR ? PICTURE_ENDS : EDGE_SEEN;
}

/* 0 for a guess that cannot be right. */
static int score(const Mask *mask, const Guess *guess)
{
    const Outline outline = guess->outline;
    const Rectangle area = guess->content.area;
    if (!kn_is_edge(mask, outline.third_side, outline.row, area.x, area.width))
        return 0;
    const int top = edge_near(mask, TOP_SIDE, guess, CONTENT_RIM);
    const Evidence left = evidence_beside(mask, LEFT_SIDE, outline.left, area, top);
    const Evidence right = evidence_beside(mask, RIGHT_SIDE, outline.right, area, top);
    if (left == UNSEEN || right == UNSEEN)
        return 0;
    if (left == TITLE_BAR_ENDS && outline.row == mask->height)
        return 0; /* that is where the wallpaper ends, not the window */

    const int bottom = edge_near(mask, BOTTOM_SIDE, guess, CONTENT_RIM);
    const Evidence below = bottom < 0 ? UNSEEN : bottom == mask->height ? PICTURE_ENDS : EDGE_SEEN;
    const bool has_frame = left != PICTURE_ENDS || right != PICTURE_ENDS || below == EDGE_SEEN;
    const Evidence above = evidence_above(mask, guess->content, top, has_frame);
    if (above == UNSEEN || (below == UNSEEN && above != EDGE_SEEN))
        return 0;

    /* Title bars are at the top, so a bottom edge is the surer of the two. */
    return (int)(left + right + above + below) + (below == EDGE_SEEN) + guess->has_usual_scale;
}

/* ---- The guesses ------------------------------------------------------------------------- */

/* A desktop may have rounded down where we round up, which would not fit the picture. */
static int scaled_length(int length, double scale, int room)
{
    const int rounded = (int)round(scale * length);
    return rounded == room + 1 ? room : rounded;
}

/* Desktops mostly scale in quarters. A width just off such a scale is put down to the border. */
static Guess guess_from(const Search *search, Outline outline)
{
    const int visible = outline.right - outline.left;
    const double measured = (double)visible / search->width;
    const double usual = round(4 * measured) / 4;
    const double spare = (visible - round(usual * search->width)) / 2;
    const bool is_usual = spare >= -CONTENT_RIM * usual && spare <= THICKEST_HIDDEN_BORDER * usual;
    const double scale = is_usual ? usual : measured;
    const int border = is_usual ? (int)spare : 0;

    Rectangle area = {.x = outline.left + border,
                      .width = scaled_length(search->width, scale, search->mask.width),
                      .height = scaled_length(search->height, scale, search->mask.height)};
    /* A border is as thick below as beside. Above, it is part of the title bar. */
    if (outline.third_side == BOTTOM_SIDE)
        area.y = outline.row - border - area.height;
    else
        area.y = outline.row + (border < 0 ? border : 0);
    return (Guess){outline, {area, scale}, border, is_usual, .score = 0};
}

static bool is_possible(const Mask *mask, Content content)
{
    const Rectangle area = content.area;
    return content.scale >= SMALLEST_SCALE && content.scale <= LARGEST_SCALE && area.x >= 0 &&
           area.y >= 0 && area.x + area.width <= mask->width &&
           area.y + area.height <= mask->height;
}

/* A frame may have several lines, one round another. The content is inside them all. */
static bool is_better(const Guess *guess, const Guess *best)
{
    if (guess->score != best->score)
        return guess->score > best->score;
    const Outline a = guess->outline;
    const Outline b = best->outline;
    if (a.right - a.left != b.right - b.left)
        return a.right - a.left < b.right - b.left;
    return a.third_side == BOTTOM_SIDE && b.third_side == BOTTOM_SIDE && a.row < b.row;
}

static void try_outline(Search *search, Outline outline)
{
    Guess guess = guess_from(search, outline);
    if (!is_possible(&search->mask, guess.content))
        return;
    guess.score = score(&search->mask, &guess);
    if (guess.score > 0 && is_better(&guess, &search->best) &&
        kn_background_share(&search->mask, guess.content.area) >= 0.25)
        search->best = guess;
}

static void try_sides(Search *search, int left, int right)
{
    const Edges *bottoms = &search->edges[BOTTOM_SIDE];
    for (int i = 0; i < bottoms->count; i++)
        try_outline(search, (Outline){left, right, BOTTOM_SIDE, bottoms->place[i]});
    const Edges *tops = &search->edges[TOP_SIDE];
    for (int i = 0; i < tops->count; i++)
        try_outline(search, (Outline){left, right, TOP_SIDE, tops->place[i]});
}

/* ---- The best guess, made exact ---------------------------------------------------------- */

/* Where an edge of the best guess would be without blur. At scale 1 there is none. */
static int sharpened(const Search *search, Side side, int place)
{
    const Content content = search->best.content;
    const Rectangle area = content.area;
    const int furthest = content.scale == 1 ? 0 : (int)ceil(CONTENT_RIM * content.scale);
    if (side == LEFT_SIDE || side == RIGHT_SIDE)
        return kn_unblur_edge(&search->mask, side, place, area.y, area.height, furthest);
    return kn_unblur_edge(&search->mask, side, place, area.x, area.width, furthest);
}

static void refine(Search *search)
{
    const Mask *mask = &search->mask;
    Outline outline = search->best.outline;
    outline.left = sharpened(search, LEFT_SIDE, outline.left);
    outline.right = sharpened(search, RIGHT_SIDE, outline.right);
    outline.row = sharpened(search, outline.third_side, outline.row);
    Guess guess = guess_from(search, outline);

    /* Lines of the background's colour may run above and below, and leave rows to spare. */
    const int top = edge_near(mask, TOP_SIDE, &search->best, THICKEST_HIDDEN_BORDER);
    if (top > 0 && outline.third_side == BOTTOM_SIDE && outline.row < mask->height) {
        Rectangle *area = &guess.content.area;
        const int spare = outline.row - sharpened(search, TOP_SIDE, top) - area->height;
        if (spare > 0 && spare > 2 * guess.border)
            area->y = outline.row - area->height - spare / 2;
    }
    if (is_possible(mask, guess.content))
        search->best = guess;
}

/* ---- The search -------------------------------------------------------------------------- */

static void add_edge(Edges *edges, int place)
{
    for (int i = 0; i < edges->count; i++)
        if (edges->place[i] == place)
            return;
    edges->place[edges->count++] = place;
}

static void list_edges(Search *search)
{
    Edges *edges = search->edges;
    const int shortest = (int)ceil(fmin(search->width, search->height) * SMALLEST_SCALE / 4);
    for (int side = 0; side < SIDE_COUNT; side++)
        edges[side] = kn_likely_edges(&search->mask, (Side)side, shortest);
    for (int i = 0; i < edges[TOP_SIDE].count; i++) {
        const Rectangle bar = kn_longest_bar(&search->mask, edges[TOP_SIDE].place[i] - 1);
        add_edge(&edges[LEFT_SIDE], bar.x);
        add_edge(&edges[RIGHT_SIDE], bar.x + bar.width);
    }
}

static bool search_on(Search *search, const Image *image, const uint8_t *alpha, KnColor background)
{
    search->mask = kn_mask_new(image, alpha, background);
    list_edges(search);
    const Edges *lefts = &search->edges[LEFT_SIDE];
    const Edges *rights = &search->edges[RIGHT_SIDE];
    for (int i = 0; i < lefts->count; i++)
        for (int k = 0; k < rights->count; k++)
            try_sides(search, lefts->place[i], rights->place[k]);
    const bool found = search->best.score > 0;
    if (found)
        refine(search);
    free(search->mask.contrast);
    return found;
}

/* The colour that fills over half the picture's middle, if any does (Boyer and Moore's vote). */
static KnColor majority_color(const Image *image)
{
    KnColor leader = 0;
    long lead = 0;
    for (int y = image->height / 4; y < 3 * image->height / 4; y++) {
        for (int x = image->width / 4; x < 3 * image->width / 4; x++) {
            const KnColor color = kn_color_at(image, x, y);
            if (lead == 0)
                leader = color;
            lead += color == leader ? 1 : -1;
        }
    }
    return leader;
}

/* Transparency is most likely the shadow, but a program may have cleared its window to it. And a
 * program may have the wrong background, which is better reported than not found. */
bool kn_find_content(const Png *screenshot, int width, int height, KnColor background,
                     Content *content)
{
    const Image *image = &screenshot->image;
    Search search = {.width = width, .height = height};
    const bool found = search_on(&search, image, screenshot->alpha, background) ||
                       search_on(&search, image, screenshot->alpha, majority_color(image)) ||
                       search_on(&search, image, NULL, background);
    *content = search.best.content;
    return found;
}
