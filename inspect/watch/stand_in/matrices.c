#include "watch/stand_in/matrices.h"

enum { STACK_DEPTH = 32 }; /* as in Mesa, which ignores a push beyond it */

typedef struct Level {
    Transform whole;
    Transform world; /* only what came after the last view */
    bool has_view;
} Level;

static Level levels[STACK_COUNT][STACK_DEPTH];
static int depth[STACK_COUNT];
static Stack chosen;

/* One for each of the lowest levels of the stack, in this frame. */
static struct {
    bool is_settled;
    Transform matrix;
} cameras[CAMERA_COUNT];
static bool left_first_push;
static int ground; /* the depth at which this frame began: a missing glPopMatrix makes it rise */

static Level *top(Stack stack)
{
    return &levels[stack][depth[stack]];
}

/* ---- A camera that is made by hand ------------------------------------------------------- */

static int modelview_level(void)
{
    return depth[MODELVIEW_STACK] - ground;
}

static bool is_perspective(void)
{
    return top(PROJECTION_STACK)->whole.m[15] != 1 || top(MODELVIEW_STACK)->whole.m[15] != 1;
}

static bool is_tilted(const Transform *matrix)
{
    return matrix->m[2] != 0 || matrix->m[6] != 0;
}

static bool is_scaled(const Transform *matrix)
{
    return matrix->m[1] == 0 && (matrix->m[0] != 1 || matrix->m[5] != 1);
}

static void rule_out_camera(int level)
{
    cameras[level].is_settled = true;
    cameras[level].matrix = IDENTITY;
}

/* A camera is what stands on the stack when the first object begins. A plain translation is left
 * alone if it can be, since it may lead to a pivot. */
static void settle_camera(bool at_push)
{
    const int level = modelview_level();
    if (level >= CAMERA_COUNT || cameras[level].is_settled)
        return;
    const Transform *world = &top(MODELVIEW_STACK)->world;
    const bool lacks_view = is_perspective() && !top(MODELVIEW_STACK)->has_view;
    const bool is_camera = (level == 0 && lacks_view) || (at_push && is_scaled(world)) ||
                           ((at_push || lacks_view) && is_tilted(world));
    cameras[level].is_settled = true;
    cameras[level].matrix = is_camera ? *world : IDENTITY;
}

void kn_take_cameras(Transform taken[CAMERA_COUNT])
{
    for (int level = 0; level < CAMERA_COUNT; level++) {
        taken[level] = cameras[level].is_settled ? cameras[level].matrix : IDENTITY;
        cameras[level].is_settled = false;
    }
    left_first_push = false;
    ground = depth[MODELVIEW_STACK];
}

/* ---- The stacks -------------------------------------------------------------------------- */

__attribute__((constructor(101))) void kn_reset_matrices(void)
{
    for (int stack = 0; stack < STACK_COUNT; stack++) {
        depth[stack] = 0;
        levels[stack][0] = (Level){IDENTITY, IDENTITY, false};
    }
    chosen = MODELVIEW_STACK;
    ground = 0;
}

void kn_choose_stack(Stack stack)
{
    chosen = stack;
}

Stack kn_chosen_stack(void)
{
    return chosen;
}

void kn_push_matrix(void)
{
    if (chosen == MODELVIEW_STACK)
        settle_camera(true);
    if (depth[chosen] + 1 < STACK_DEPTH) {
        levels[chosen][depth[chosen] + 1] = *top(chosen);
        depth[chosen]++;
    }
}

void kn_pop_matrix(void)
{
    if (depth[chosen] > 0)
        depth[chosen]--;
    if (ground > depth[MODELVIEW_STACK])
        ground = depth[MODELVIEW_STACK];
    left_first_push |= modelview_level() == 0 && cameras[1].is_settled;
}

void kn_load_identity(void)
{
    /* A program that starts afresh for each object has no camera that they share. */
    const int level = modelview_level();
    if (chosen == MODELVIEW_STACK && level < CAMERA_COUNT && cameras[level].is_settled &&
        (is_perspective() || !is_tilted(&cameras[level].matrix)))
        rule_out_camera(level);
    *top(chosen) = (Level){IDENTITY, IDENTITY, false};
}

void kn_multiply_matrix(const Transform *matrix)
{
    Level *level = top(chosen);
    level->whole = kn_matrix_product(&level->whole, matrix);
    level->world = kn_matrix_product(&level->world, matrix);
}

void kn_multiply_by_view(const Transform *matrix)
{
    Level *level = top(chosen);
    *level = (Level){kn_matrix_product(&level->whole, matrix), IDENTITY, true};
}

Transform kn_whole_matrix(Stack stack)
{
    return top(stack)->whole;
}

/* Many programs never leave GL_PROJECTION, and move their bodies on that stack. */
Transform kn_matrix_for_figure(void)
{
    settle_camera(false);
    if (modelview_level() == 0 || left_first_push)
        rule_out_camera(1);
    const Transform *world = &top(MODELVIEW_STACK)->world;
    if (chosen != PROJECTION_STACK)
        return *world;
    return kn_matrix_product(&top(PROJECTION_STACK)->world, world);
}
