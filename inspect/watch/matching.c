/* A body is mostly drawn by the same line of the program in each frame, and the bodies of an array
 * in the same order. So figures are matched by their call site, and then by their order. Where they
 * are decides only when some have come or gone. */
#include "watch/matching.h"

#include <stdlib.h>

/* A track or a figure that is not yet matched. */
typedef struct Entry {
    uint64_t key;
    int order;
    int index;
} Entry;

/* Entries with one key, in their order. */
typedef struct Queue {
    const Entry *entry;
    int count;
} Queue;

typedef struct Matcher {
    const Tracker *tracker;
    const Figure *figures;
    int figure_count;
    int *match;
    bool *is_taken; /* for each track */
} Matcher;

/* How far the figure is from what the track would lead one to expect. */
static double surprise(const Track *track, const Figure *figure)
{
    const Point expected = kn_point_add(track->figure.place.centre, track->step);
    return kn_point_distance(expected, figure->place.centre) +
           fabsf(figure->radius - track->figure.radius);
}

static double surprise_of(const Matcher *matcher, Entry track, Entry figure)
{
    return surprise(&matcher->tracker->tracks.item[track.index], &matcher->figures[figure.index]);
}

/* ---- Two queues -------------------------------------------------------------------------- */

static void drop(Queue *queue, int count)
{
    queue->entry += count;
    queue->count -= count;
}

static Point move_of(const Matcher *matcher, Entry track, Entry figure)
{
    return kn_point_sub(matcher->figures[figure.index].place.centre,
                        matcher->tracker->tracks.item[track.index].figure.place.centre);
}

/* The points of one circle all make the same move, however much like a shift that may look. */
static bool front_moves_as_one(const Matcher *matcher, Queue tracks, Queue figures)
{
    const Point first = move_of(matcher, tracks.entry[0], figures.entry[0]);
    const Point second = move_of(matcher, tracks.entry[1], figures.entry[1]);
    return kn_point_distance(first, second) < 0.01 * kn_point_length(first);
}

/* A fountain may lose its oldest drops and gain as many new ones, so that all move up the queue.
 * That is believed only if it is a far better fit. */
static int count_gone_from_front(const Matcher *matcher, Queue tracks, Queue figures)
{
    enum { MOST_GONE = 16, SAMPLE = 3 };
    if (tracks.count <= SAMPLE || figures.count < SAMPLE ||
        front_moves_as_one(matcher, tracks, figures))
        return 0;
    int gone = 0;
    double best = INFINITY;
    for (int shift = 0; shift <= MOST_GONE && shift + SAMPLE <= tracks.count; shift++) {
        double sum = 0;
        for (int i = 0; i < SAMPLE; i++)
            sum += surprise_of(matcher, tracks.entry[shift + i], figures.entry[i]);
        if (sum < best / 4) {
            best = sum;
            gone = shift;
        }
    }
    return gone;
}

/* The longer queue has some to spare. Returns how many to skip, to reach the best partner. */
static int count_to_skip(const Matcher *matcher, Queue tracks, Queue figures)
{
    enum { MOST_SKIPPED = 256 };
    const int spare = abs(tracks.count - figures.count);
    const bool skips_tracks = tracks.count > figures.count;
    /* The newest drop of a fountain has no speed yet, and would be taken for the next at the jet.
     */
    if (tracks.count == 1 && matcher->tracker->tracks.item[tracks.entry->index].drawings == 1)
        return 0;
    int skipped = 0;
    double best = INFINITY;
    for (int i = 0; i <= spare && i <= MOST_SKIPPED && best > 0; i++) {
        const double cost = surprise_of(matcher, tracks.entry[skips_tracks ? i : 0],
                                        figures.entry[skips_tracks ? 0 : i]);
        if (cost < best) {
            best = cost;
            skipped = i;
        }
    }
    return skipped;
}

static void pair_off(Matcher *matcher, Queue tracks, Queue figures)
{
    drop(&tracks, count_gone_from_front(matcher, tracks, figures));
    while (tracks.count > 0 && figures.count > 0) {
        if (tracks.count != figures.count)
            drop(tracks.count > figures.count ? &tracks : &figures,
                 count_to_skip(matcher, tracks, figures));
        matcher->match[figures.entry->index] = tracks.entry->index;
        matcher->is_taken[tracks.entry->index] = true;
        drop(&tracks, 1);
        drop(&figures, 1);
    }
}

/* ---- Three rounds ------------------------------------------------------------------------ */

static uint64_t site_key(const Figure *figure)
{
    return figure->site + figure->kind;
}

/* Sizes within about 5% count as the same. */
static uint64_t form_key(const Figure *figure)
{
    const uint64_t size = (uint64_t)llround(20 * log(figure->radius + 1e-30));
    return size << 32 | (uint64_t)figure->vertex_count << 2 | figure->kind;
}

static int by_key_and_order(const void *left, const void *right)
{
    const Entry *a = left;
    const Entry *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->order - b->order;
}

static Queue take_key(Queue *all, uint64_t key)
{
    while (all->count > 0 && all->entry->key < key)
        drop(all, 1);
    Queue same = {all->entry, 0};
    while (same.count < all->count && all->entry[same.count].key == key)
        same.count++;
    drop(all, same.count);
    return same;
}

/* `candidates` are tracks, or NULL for all of them. */
static void match_round(Matcher *matcher, uint64_t (*key)(const Figure *), const int *candidates,
                        int count)
{
    Entry *figures = kn_allocate((size_t)matcher->figure_count, sizeof *figures);
    Entry *tracks = kn_allocate((size_t)count, sizeof *tracks);
    int figure_count = 0;
    int track_count = 0;
    for (int i = 0; i < matcher->figure_count; i++)
        if (matcher->match[i] < 0)
            figures[figure_count++] = (Entry){key(&matcher->figures[i]), i, i};
    for (int i = 0; i < count && figure_count > 0; i++) {
        const int index = candidates ? candidates[i] : i;
        if (!matcher->is_taken[index])
            tracks[track_count++] =
                (Entry){key(&matcher->tracker->tracks.item[index].figure), i, index};
    }
    qsort(figures, (size_t)figure_count, sizeof *figures, by_key_and_order);
    qsort(tracks, (size_t)track_count, sizeof *tracks, by_key_and_order);

    Queue all_figures = {figures, figure_count};
    Queue all_tracks = {tracks, track_count};
    while (all_figures.count > 0) {
        const uint64_t next = all_figures.entry->key;
        pair_off(matcher, take_key(&all_tracks, next), take_key(&all_figures, next));
    }
    free(figures);
    free(tracks);
}

/* Most frames are so like the last that no sorting is needed. */
static bool is_as_expected(const Tracker *tracker, const Figure *figures, int count)
{
    bool is_same = count == tracker->drawn.count;
    for (int i = 0; i < count && is_same; i++) {
        const Track *track = &tracker->tracks.item[tracker->drawn.item[i]];
        is_same = site_key(&track->figure) == site_key(&figures[i]) &&
                  surprise(track, &figures[i]) <= kn_point_length(track->step) / 4;
    }
    return is_same;
}

int *kn_match_figures(const Tracker *tracker, const Figure *figures, int count)
{
    int *match = kn_allocate((size_t)count, sizeof *match);
    const bool is_plain = is_as_expected(tracker, figures, count);
    for (int i = 0; i < count; i++)
        match[i] = is_plain ? tracker->drawn.item[i] : -1;
    if (is_plain)
        return match;
    bool *is_taken = kn_allocate((size_t)tracker->tracks.count, sizeof *is_taken);
    Matcher matcher = {tracker, figures, count, match, is_taken};
    match_round(&matcher, site_key, tracker->drawn.item, tracker->drawn.count);
    /* A ball may be drawn by one line on its way up, and by another on its way down. */
    match_round(&matcher, form_key, tracker->drawn.item, tracker->drawn.count);
    /* What was hidden for a while gets its old track back. */
    match_round(&matcher, site_key, NULL, tracker->tracks.count);
    free(is_taken);
    return match;
}
