#include "infer/turns.h"

#include "base/number.h"
#include "infer/kinks.h"

enum { MAX_TURNS = 64 }; /* that are looked at, for one wall */

typedef struct Turn {
    double depth; /* the place, times the side */
    double move;  /* of the last row before it */
    double restitution, roughness;
    Span span;
    bool has_flight_after;
} Turn;

typedef struct Lookout {
    const Model *model;
    const Track *track;
    const Playback *playback;
    Wall wall;
    int count;
    Turn turn[MAX_TURNS];
} Lookout;

static double depth_at(const Lookout *l, int row)
{
    return l->wall.side * kn_along(l->track->row[row].pos, l->wall.axis);
}

static double inward(const Lookout *l, KnVec v)
{
    return l->wall.side * kn_along(v, l->wall.axis);
}

static int deepest_row(const Lookout *l, int first, int last)
{
    int deepest = first;
    for (int i = first; i <= last; i++)
        if (depth_at(l, i) > depth_at(l, deepest))
            deepest = i;
    return deepest;
}

/* A body that is put back at its start has not bounced, and nor has one that hit another. */
static bool is_jump_or_collision(const Track *track, int row, double move)
{
    for (int i = row - 1; i <= row + 1; i++)
        if (track->row[i].partner != NOBODY ||
            kn_length(kn_sub(track->row[i + 1].pos, track->row[i].pos)) >
                4 * move + 8 * kn_noise_at(track, i))
            return true;
    return false;
}

/* Whether the body turns round at the end of a flight. `after` is the flight that comes next. */
static bool read_turn(const Lookout *l, Span flight, Span after, Turn *turn)
{
    const Track *track = l->track;
    const State state = l->playback->row[flight.last].state;
    const double ticks = track->row[flight.last].time - track->row[flight.last - 1].time;
    const double pull =
        inward(l, kn_model_acceleration(l->model, state, track->row[flight.last].time));
    const double noise = kn_noise_at(track, flight.last);
    const double move = inward(l, state.vel) * ticks;

    /* A turn must show above the noise, and must be more than the force can do. */
    const int reach = move > 0 ? (int)fmin(ceil(12 * noise / move), track->count) : track->count;
    if (3 * reach >= kn_span_rows(flight) || flight.last + 2 * reach + 3 >= track->count ||
        move < 2 * fabs(pull) * ticks * ticks * (reach + 1))
        return false;
    int row = deepest_row(l, flight.last - 2 * reach + 1, flight.last + reach + 1);

    /* In a corner, the flight may have been ended by the other wall a little earlier. */
    while (row < flight.last + SHORTEST_FLIGHT && row + reach + 2 < track->count &&
           depth_at(l, row + 1) > depth_at(l, row) + move / 2)
        row++;
    double out = -inward(l, kn_mean_velocity(track, row + 1, row + 1 + reach));
    if (out <= 0) /* it may have stuck, and been turned back in */
        out = -inward(l, kn_mean_velocity(track, row, row + reach));
    const double restitution = (out + pull * ticks * reach / 2) * ticks / move;

    const double fine = fmax(3000 * noise / move, pull == 0 ? 0 : 300 * noise / fabs(pull) / ticks);
    const int room = (int)kn_clamp(fine, 8, 200) + 3 * reach;
    const bool has_flight_after = after.first == flight.last + 1;
    const int last = has_flight_after ? (int)fmin(after.last - reach, row + room) : 0;
    const int least = (int)fmin(row + reach + 4, track->count - 1);
    const Span span = {(int)fmax(flight.first + 1, row - room), (int)fmax(last, least)};
    *turn = (Turn){depth_at(l, row), move, restitution, 2 * fabs(pull) * ticks * ticks / move, span,
                   has_flight_after};
    return out > 0 && restitution > 0.02 && restitution < 2.5 &&
           !is_jump_or_collision(track, row, kn_length(state.vel) * ticks);
}

static void list_turns(Lookout *l)
{
    FlightCursor cursor = {0};
    bool more = kn_next_flight(l->playback, l->track->count, &cursor);
    while (more && l->count < MAX_TURNS) {
        const Span flight = cursor.flight;
        more = kn_next_flight(l->playback, l->track->count, &cursor);
        if (read_turn(l, flight, cursor.flight, &l->turn[l->count]))
            l->count++;
    }
}

static bool is_same_place(const Turn *a, const Turn *b, double noise)
{
    return fabs(a->depth - b->depth) < 1.2 * fmax(a->move, b->move) + 4 * noise;
}

/* Keeps the turns at the place that has most of them, and of two such places the outer one. */
static void keep_busiest_place(Lookout *l, double noise)
{
    Turn best = l->turn[0];
    int most = 0;
    for (int i = 0; i < l->count; i++) {
        int count = 0;
        for (int k = 0; k < l->count; k++)
            count += is_same_place(&l->turn[i], &l->turn[k], noise);
        if (count > most || (count == most && l->turn[i].depth > best.depth)) {
            best = l->turn[i];
            most = count;
        }
    }
    int kept = 0;
    for (int i = 0; i < l->count; i++)
        if (is_same_place(&best, &l->turn[i], noise))
            l->turn[kept++] = l->turn[i];
    l->count = kept;
}

/* The first few turns, and then every third, since turns at different speeds tell most. */
static void choose_spans(const Lookout *l, Sighting *sighting)
{
    Excerpt *excerpt = &sighting->excerpt;
    excerpt->count = 0;
    for (int i = 0; i < l->count && excerpt->count < MAX_SPANS; i += i < 4 ? 1 : 3)
        if (l->turn[i].has_flight_after)
            excerpt->span[excerpt->count++] = l->turn[i].span;
    sighting->has_flight_after = excerpt->count > 0;
    if (excerpt->count == 0)
        excerpt->span[excerpt->count++] = l->turn[0].span;
}

static void add_wall(Model *model, Lookout *l, const Excerpt *flights, Sighting *sighting)
{
    const int all_turns = l->count;
    const double noise = kn_noise_at(l->track, l->turn[0].span.last);
    keep_busiest_place(l, noise);
    *sighting = (Sighting){*flights, l->count, all_turns - l->count, .noise = noise,
                           .roughness = l->turn[0].roughness};
    choose_spans(l, sighting);

    double depth[MAX_TURNS];
    double restitution[MAX_TURNS];
    for (int i = 0; i < l->count; i++) {
        depth[i] = l->turn[i].depth;
        restitution[i] = l->turn[i].restitution;
        sighting->move = fmax(sighting->move, l->turn[i].move);
    }
    const int index = model->wall_count++;
    double *number = model->number + kn_wall_number(index, AT);
    number[AT] = sighting->place = l->wall.side * kn_median(depth, l->count);
    int alike = 0;
    for (int i = 0; i < l->count; i++)
        alike += fabs(l->wall.side * depth[i] - sighting->place) <= noise;
    model->wall[index] = (Wall){l->wall.axis,    l->wall.side,
                                ANY_RULE,        1.5 * sighting->move + 4 * noise,
                                sighting->place, alike > 1 && 2 * alike > l->count};
    number[RESTITUTION] = kn_median(restitution, l->count < 3 ? l->count : 3);
    number[GRIP] = 1;
}

void kn_find_walls(Model *model, const Playback *playback, const Excerpt *flights,
                   Sighting sighting[MAX_WALLS])
{
    Lookout lookout[MAX_WALLS];
    for (int i = 0; i < MAX_WALLS; i++) {
        const Wall wall = {.axis = i < 2, .side = i % 2 ? 1 : -1};
        lookout[i] = (Lookout){model, flights->track, playback, wall, .count = 0};
        if (flights->track->has_axis[wall.axis])
            list_turns(&lookout[i]);
    }
    for (int n = 0; n < MAX_WALLS; n++) {
        Lookout *busiest = &lookout[0];
        for (int i = 1; i < MAX_WALLS; i++)
            if (lookout[i].count > busiest->count)
                busiest = &lookout[i];
        if (busiest->count > 0)
            add_wall(model, busiest, flights, &sighting[model->wall_count]);
        busiest->count = 0;
    }
}
