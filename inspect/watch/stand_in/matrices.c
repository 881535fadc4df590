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

static Transform camera;
static bool camera_is_settled;

static Level *top(Stack stack)
{
    return &levels[stack][depth[stack]];
}

/* ---- A camera that is made by hand ------------------------------------------------------- */

static bool is_perspective(void)
{
    return top(PROJECTION_STACK)->whole.m[15] != 1 || top(MODELVIEW_STACK)->whole.m[15] != 1;
}

static bool is_tilted(const Transform *matrix)
{
    return matrix->m[2] != 0 || matrix->m[6] != 0;
}

/* The camera is what stands on the stack when the first object begins. A flat picture has none. */
static void settle_camera(bool at_push)
{
    if (camera_is_settled || depth[MODELVIEW_STACK] > 0)
        return;
    const Level *level = top(MODELVIEW_STACK);
    const bool needs_camera = is_perspective() && !level->has_view;
    camera = needs_camera || (at_push && is_tilted(&level->world)) ? level->world : IDENTITY;
    camera_is_settled = true;
}

Transform kn_take_camera(void)
{
    const Transform taken = camera_is_settled ? camera : IDENTITY;
    camera_is_settled = false;
    return taken;
}

/* ---- The stacks -------------------------------------------------------------------------- */

__attribute__((constructor(101))) void kn_reset_matrices(void)
{
    for (int stack = 0; stack < STACK_COUNT; stack++) {
        depth[stack] = 0;
        levels[stack][0] = (Level){IDENTITY, IDENTITY, false};
    }
    chosen = MODELVIEW_STACK;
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
}

void kn_load_identity(void)
{
    /* A program that starts afresh for each object has no camera that they share. */
    if (chosen == MODELVIEW_STACK && depth[chosen] == 0 && is_perspective())
        camera = IDENTITY;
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
    const Transform *world = &top(MODELVIEW_STACK)->world;
    if (chosen != PROJECTION_STACK)
        return *world;
    return kn_matrix_product(&top(PROJECTION_STACK)->world, world);
}
