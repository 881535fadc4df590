/* Carries out actions, and keeps them in display lists. */
#include "watch/stand_in/actions.h"

#include <GL/gl.h>

#include "base/memory.h"
#include "watch/stand_in/figures.h"
#include "watch/stand_in/matrices.h"
#include "watch/stand_in/stand_in.h"

enum { MAX_LISTS = 1000000, MAX_NESTING = 64 };

typedef struct DisplayList {
    KN_LIST(Action) actions;
    KN_LIST(Transform) matrices; /* of those actions that have one, in their order */
} DisplayList;

static KN_LIST(DisplayList) lists; /* by their numbers */
static GLuint open_list;           /* or 0 */
static bool open_list_also_runs;
static GLuint first_unused = 1;

static void carry_out(const Action *action, int nesting);

static void call_list(const Action *call, int nesting)
{
    if (call->number >= (unsigned)lists.count || nesting == MAX_NESTING)
        return;
    const DisplayList list = lists.item[call->number];
    int matrix = 0;
    for (int i = 0; i < list.actions.count; i++) {
        Action action = list.actions.item[i];
        action.site = 31 * action.site + call->site;
        if (action.matrix)
            action.matrix = &list.matrices.item[matrix++];
        carry_out(&action, nesting + 1);
    }
}

static void carry_out(const Action *action, int nesting)
{
    switch (action->kind) {
    case DO_BEGIN:
        kn_begin_figure(action->number, action->site);
        break;
    case DO_VERTEX:
        kn_add_vertex(action->point);
        break;
    case DO_END:
        kn_end_figure();
        break;
    case DO_BALL:
    case DO_BOX:
        kn_add_solid(action->point, action->half, action->kind == DO_BALL, action->site);
        break;
    case DO_COLOR:
        kn_set_darkness(action->number);
        break;
    case DO_CALL_LIST:
        call_list(action, nesting);
        break;
    case DO_CHOOSE_STACK:
        kn_choose_stack((Stack)action->number);
        break;
    case DO_PUSH:
        kn_push_matrix();
        break;
    case DO_POP:
        kn_pop_matrix();
        break;
    case DO_LOAD_IDENTITY:
        kn_load_identity();
        break;
    case DO_MULTIPLY:
        kn_multiply_matrix(action->matrix);
        break;
    case DO_MULTIPLY_BY_VIEW:
        kn_multiply_by_view(action->matrix);
        break;
    }
}

void kn_act(Action action)
{
    if (open_list) {
        DisplayList *list = &lists.item[open_list];
        KN_APPEND(list->actions, action);
        if (action.matrix)
            KN_APPEND(list->matrices, *action.matrix);
    }
    if (!open_list || open_list_also_runs)
        carry_out(&action, 0);
}

/* ---- The usual actions ------------------------------------------------------------------- */

void kn_act_begin(unsigned mode)
{
    kn_act((Action){DO_BEGIN, .number = mode, .site = kn_call_site()});
}

void kn_act_vertex(double x, double y, double z)
{
    kn_act((Action){DO_VERTEX, .point = {{x, y, z}}});
}

void kn_act_end(void)
{
    kn_act((Action){.kind = DO_END});
}

void kn_act_translate(double x, double y, double z)
{
    const Transform translation = kn_translation(x, y, z);
    kn_act((Action){DO_MULTIPLY, .matrix = &translation});
}

void kn_act_solid(ActionKind kind, double half_width, double half_height, double lift)
{
    kn_act((Action){kind, .site = kn_call_site(), .point = {{0, 0, lift}},
                    .half = {{half_width, half_width, half_height}}});
}

/* ---- OpenGL's functions for lists -------------------------------------------------------- */

/* OpenGL accepts any number for a list, so ours will do for the real one too. */
GLuint glGenLists(GLsizei range)
{
    first_unused += (GLuint)range;
    return first_unused - (GLuint)range;
}

void glNewList(GLuint list, GLenum mode)
{
    if (list >= MAX_LISTS)
        kn_cannot_follow("it numbers a display list 1000000 or more");
    while ((GLuint)lists.count <= list)
        KN_APPEND(lists, (DisplayList){0});
    if (first_unused <= list)
        first_unused = list + 1;
    lists.item[list].actions.count = lists.item[list].matrices.count = 0;
    open_list = list;
    open_list_also_runs = mode == GL_COMPILE_AND_EXECUTE;
    PAINT(glNewList, (list, mode));
}

void glEndList(void)
{
    open_list = 0;
    PAINT(glEndList, ());
}

void glCallList(GLuint list)
{
    kn_act((Action){DO_CALL_LIST, .number = list, .site = kn_call_site()});
    PAINT(glCallList, (list));
}

void glDeleteLists(GLuint list, GLsizei range)
{
    for (GLuint i = list; i < list + (GLuint)range && i < (GLuint)lists.count; i++) {
        free(lists.item[i].actions.item);
        free(lists.item[i].matrices.item);
        lists.item[i] = (DisplayList){0};
    }
    PAINT(glDeleteLists, (list, range));
}
