#include "sim/event.h"

#include "base/box.h"
#include "base/names.h"
#include "sim/demo.h"
#include "sim/grab.h"
#include "sim/world.h"

/* A throw takes the pointer's mean velocity over this many of the last steps. In real units, a
 * tenth of a second may be no time at all, so there it is a tenth of a second on the screen. */
static int64_t throw_steps(const KnWorld *w)
{
    const double seconds = w->demo->units.length ? 0.1 * kn_pace(w) : 0.1;
    return (int64_t)fmax(1, round(seconds / w->set[KN_DT]));
}

/* Keeps the pointer's last few positions, to measure a throw by. There is room for POINTER_MARKS of
 * them. With a very small dt that would be too short a time, so only some steps get their own. */
static void remember_pointer(KnWorld *w, KnVec pos)
{
    PrivateState *state = kn_private(w);
    const int64_t spacing = 1 + throw_steps(w) / (POINTER_MARKS - 4);
    PointerMark *last = &state->mark[(state->mark_count + POINTER_MARKS - 1) % POINTER_MARKS];
    if (state->mark_count > 0 && w->step - last->step < spacing)
        last->pos = pos;
    else
        state->mark[state->mark_count++ % POINTER_MARKS] = (PointerMark){w->step, pos};
}

static KnVec throw_velocity(const KnWorld *w)
{
    const PrivateState *state = kn_read_private(w);
    int64_t since = w->step - throw_steps(w);
    int64_t i = state->mark_count - 1;
    while (i > 0 && state->mark[i % POINTER_MARKS].step > since)
        i--;
    const PointerMark *then = &state->mark[i % POINTER_MARKS];
    if (then->step > since) /* the button has not been down that long */
        since = then->step;
    const double seconds = (double)(w->step - since) * w->set[KN_DT];
    return seconds > 0 ? kn_scale(kn_sub(w->pointer.pos, then->pos), 1 / seconds) : kn_vec(0, 0);
}

static void move_pointer(KnWorld *w, KnVec pos)
{
    const PrivateState *state = kn_read_private(w);
    w->pointer.pos = pos;
    w->pointer.drag = kn_sub(pos, state->press);
    w->pointer.dragged = kn_length(w->pointer.drag) > state->drag_threshold;
    remember_pointer(w, pos);
}

static void on_press(KnWorld *w, KnVec pos)
{
    PrivateState *state = kn_private(w);
    state->press = pos;
    state->drag_threshold = 0.02 * kn_box_size(state->view).y;
    state->mark_count = 0;
    state->is_grabbing = false;
    w->pointer = (KnPointer){.down = true, .pressed = w->t, .body = kn_nearest(w, pos)};
    move_pointer(w, pos);
    if (w->demo->press)
        w->demo->press(w);
}

static void on_move(KnWorld *w, KnVec pos)
{
    move_pointer(w, pos);
    if (w->demo->move)
        w->demo->move(w);
}

static void on_release(KnWorld *w, KnVec pos)
{
    move_pointer(w, pos);
    w->pointer.down = false;
    w->pointer.velocity = throw_velocity(w);
    if (w->demo->release)
        w->demo->release(w);
    kn_end_grab(w);
}

static void on_set(KnWorld *w, int slot, double value)
{
    w->set[slot] = value;
    if (w->demo->configure)
        w->demo->configure(w);
}

static void on_key_press(KnWorld *w, int key)
{
    w->key[key] = true;
    if (w->demo->key_down)
        w->demo->key_down(w, key);
}

void kn_apply_event(KnWorld *w, const Event *event)
{
    if (event->kind == PRESS)
        on_press(w, event->pos);
    else if (event->kind == MOVE && w->pointer.down)
        on_move(w, event->pos);
    else if (event->kind == RELEASE && w->pointer.down)
        on_release(w, event->pos);
    else if (event->kind == SET)
        on_set(w, event->slot, event->value);
    else if (event->kind == KEY_PRESS && !w->key[event->slot])
        on_key_press(w, event->slot);
    else if (event->kind == KEY_RELEASE)
        w->key[event->slot] = false;
    kn_pile_close_up(kn_pile(w), w);
    kn_fit_constraints(w); /* if that fails, so does the next step, which then says why */
}

int kn_find_key(const KnDemo *demo, const char *name, Error *error)
{
    char names[256] = "";
    for (int key = 0; key < kn_key_count(demo); key++) {
        if (kn_same_name(demo->keys[key].name, name))
            return key;
        kn_list_add(names, sizeof names, demo->keys[key].name);
    }
    if (*names)
        kn_set_error(error, "%s has no key '%.60s'; %s", demo->name, name,
                     kn_advice(names, name, "").text);
    else
        kn_set_error(error, "%s has no keys of its own", demo->name);
    return -1;
}
