#include "infer/wall_statement.h"

#include "infer/precision.h"

static Response response_of(Set rules)
{
    const Set kinds[] = {[REVERSES] = FLIPS,
                         [PUTS_ON_WALL] = CLAMPS,
                         [MIRRORS] = ONLY(MIRROR) | ONLY(MIRROR_SCALED),
                         [FINDS_MOMENT] = ONLY(EXACT_RULE)};
    for (int response = REVERSES; response <= FINDS_MOMENT; response++)
        if (!(rules & ~kinds[response]))
            return (Response)response;
    return UNTOLD_RESPONSE;
}

/* Whether the model's bounce plays most of the turns at a wall. */
static bool bounces_alike(const Movement *motion, int index)
{
    const Model *model = &motion->account.model;
    const Playback *playback = &motion->account.playback;
    int played = 0;
    int missed = 0;
    for (int i = 0; i < playback->incidents.count; i++) {
        const Incident *incident = &playback->incidents.item[i];
        const double gap = kn_along(motion->track.row[incident->row].pos, model->wall[index].axis) -
                           model->number[kn_wall_number(index, AT)];
        played += incident->kind == BOUNCE && incident->wall == index;
        missed += incident->kind >= JOLT && fabs(gap) < 2 * model->wall[index].leeway;
    }
    return missed == 0 || played > missed;
}

static double doubt_of(const Account *account, int number, double share_of_spread)
{
    return account->model.doubt[number] + share_of_spread * account->spread[number] +
           1e-5 * fabs(account->model.number[number]);
}

static double state_factor(const Account *account, int number)
{
    if (doubt_of(account, number, 1) > WIDEST_DOUBT)
        return NAN;
    return kn_roundest(account->model.number[number], fmin(doubt_of(account, number, 0.5), 0.025));
}

static double state_place(const Movement *motion, int index, Response response)
{
    const Model *model = &motion->account.model;
    const Wall *wall = &model->wall[index];
    const double at = model->number[kn_wall_number(index, AT)];
    const double doubt = doubt_of(&motion->account, kn_wall_number(index, AT), 0.5);
    if (motion->is_on_circle) {
        const double angle = remainder(motion->circle.zero + at / motion->circle.radius, 2 * KN_PI);
        return kn_roundest(angle / KN_DEGREE,
                           fmax(doubt / motion->circle.radius / KN_DEGREE, 0.05));
    }
    /* A test that looks ahead is a step further out than any other that gives the same rows. */
    if (wall->rule == FLIP_AHEAD)
        return kn_roundest(wall->seen_at, wall->leeway / 2);
    if (response == UNTOLD_RESPONSE && wall->turns_alike)
        return kn_roundest(wall->seen_at, kn_noise_at(&motion->track, 0) + 1e-5 * fabs(at));
    if (doubt > wall->leeway) /* the turn itself tells more than such a fit */
        return kn_roundest(wall->seen_at, wall->leeway / 4);
    return kn_roundest(at, fmin(doubt, wall->leeway / 2));
}

static WallStatement state_wall(const Movement *motion, int index)
{
    const Account *account = &motion->account;
    const Wall *wall = &account->model.wall[index];
    WallStatement stated = {wall->axis, wall->side, .restitution = NAN, .grip = 1};
    if (bounces_alike(motion, index)) {
        stated.restitution = state_factor(account, kn_wall_number(index, RESTITUTION));
        stated.grip = state_factor(account, kn_wall_number(index, GRIP));
    }
    /* With a restitution that may be anything, any rule can be made to play. */
    if (!isnan(stated.restitution))
        stated.response = response_of(account->rules[index]);
    stated.at = state_place(motion, index, stated.response);
    return stated;
}

static int index_of(const Statement *statement, int axis, int side)
{
    for (int i = 0; i < statement->wall_count; i++)
        if (statement->wall[i].axis == axis && statement->wall[i].side == side)
            return i;
    return -1;
}

/* A floor may give no bounce: each fall just ends on it, in rest. */
static void add_dead_floor(Statement *statement, const Movement *motion)
{
    const Track *track = &motion->track;
    const double *c = motion->account.model.number;
    const int axis = fabs(c[AY]) > fabs(c[AX]);
    WallStatement floor = {axis, c[AX + axis] > 0 ? 1 : -1, NAN, 0, 1, UNTOLD_RESPONSE};
    const bool is_level = fabs(c[AY - axis]) < 0.01 * fabs(c[AX + axis]);
    if (!is_level || index_of(statement, axis, floor.side) >= 0)
        return;
    const KnBox box = kn_bounds(track, (Span){0, track->count - 1});
    const double lowest = kn_along(floor.side > 0 ? box.max : box.min, axis);
    for (Span rest = {0, -1}; kn_next_stretch(motion, RESTING, &rest);) {
        const double noise = kn_noise_at(track, rest.first);
        if (rest.first == 0 || fabs(kn_along(track->row[rest.first].pos, axis) - lowest) > noise)
            continue;
        floor.at = kn_roundest(lowest, noise);
        if (rest.last + 1 < track->count) /* it may be squashed there, and then bounce */
            floor.restitution = NAN;
    }
    if (!isnan(floor.at))
        statement->wall[statement->wall_count++] = floor;
}

/* A wall that it meets both in flight and as it rolls is stated once. */
static void add_walls_of_roll(Statement *statement, const Movement *roll)
{
    for (int i = 0; i < roll->account.model.wall_count; i++) {
        const WallStatement wall = state_wall(roll, i);
        const int index = index_of(statement, wall.axis, wall.side);
        if (index < 0)
            statement->wall[statement->wall_count++] = wall;
        else if (statement->wall[index].response == UNTOLD_RESPONSE &&
                 wall.response != UNTOLD_RESPONSE)
            statement->wall[index] = wall;
    }
}

/* With round numbers, a mirror now and then gives the very rows of a flip. */
static void doubt_flips_beside_mirrors(Statement *statement)
{
    bool has_mirror = false;
    for (int i = 0; i < statement->wall_count; i++)
        has_mirror |= statement->wall[i].response == MIRRORS;
    for (int i = 0; i < statement->wall_count && has_mirror; i++)
        if (statement->wall[i].response == REVERSES)
            statement->wall[i].response = UNTOLD_RESPONSE;
}

void kn_state_walls(Statement *statement, const BodyStory *story)
{
    const Movement *motion = &story->motion;
    statement->wall_count = motion->account.model.wall_count;
    for (int i = 0; i < statement->wall_count; i++)
        statement->wall[i] = state_wall(motion, i);
    if (statement->law == CONSTANT_FORCE)
        add_dead_floor(statement, motion);
    add_walls_of_roll(statement, &story->roll);
    doubt_flips_beside_mirrors(statement);
}

WallStatement kn_stated_wall(const BodyStory *story, int id)
{
    Statement statement = {.law = story->motion.account.model.law};
    kn_state_walls(&statement, story);
    const WallStatement unseen = {id / 2, id % 2 ? 1 : -1, .at = NAN};
    const int index = index_of(&statement, unseen.axis, unseen.side);
    return index < 0 || story->motion.is_on_circle ? unseen : statement.wall[index];
}
