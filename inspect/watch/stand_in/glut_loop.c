/* GLUT's main loop, on the virtual clock. A turn goes as in freeglut: input, timers, the display
 * callback, and then the idle callback. */
#include <GL/freeglut.h>
#include <string.h>

#include "base/memory.h"
#include "watch/stand_in/glut.h"

/* A turn that draws nothing is quick. After many of those, no picture is going to come. */
enum { EMPTY_TURNS_IN_A_FRAME = 100, MOST_EMPTY_TURNS = 100000 };

typedef struct Timer {
    double due;
    void (*callback)(int value);
    int value;
} Timer;

static KN_LIST(Timer) timers; /* the soonest first */
static void (*idle)(void);

void glutIdleFunc(void (*callback)(void))
{
    idle = callback;
}

void glutTimerFunc(unsigned int time, void (*callback)(int), int value)
{
    const Timer timer = {kn_virtual_time() + (double)time * MILLISECOND, callback, value};
    kn_habits.used_timer |= time > 0;
    kn_note_alarm(timer.due);
    KN_APPEND(timers, timer);
    int place = timers.count - 1;
    for (; place > 0 && timers.item[place - 1].due > timer.due; place--)
        timers.item[place] = timers.item[place - 1];
    timers.item[place] = timer;
}

/* A timer that one of these sets must wait for the next turn, even if it is due at once. */
static void fire_timers(void)
{
    const double now = kn_virtual_time() + 1; /* a nanosecond more, lest rounding make one late */
    int due = 0;
    while (due < timers.count && timers.item[due].due <= now)
        due++;
    if (due == 0)
        return;
    for (int i = 0; i < due; i++) {
        const Timer timer = timers.item[i];
        kn_note_timer();
        CALL_BACK(timer.callback, (timer.value));
    }
    timers.count -= due;
    memmove(timers.item, timers.item + due, (size_t)timers.count * sizeof(Timer));
}

static void show_window(void)
{
    if (kn_window.needs_reshape) {
        kn_window.needs_reshape = false;
        glViewport(0, 0, kn_habits.width, kn_habits.height);
        CALL_BACK(kn_window.reshape, (kn_habits.width, kn_habits.height));
        kn_window.needs_display = true;
    }
    if (!kn_window.was_shown) {
        kn_window.was_shown = true;
        CALL_BACK(kn_window.visibility, (GLUT_VISIBLE));
        CALL_BACK(kn_window.status, (GLUT_FULLY_RETAINED));
    }
}

void glutMainLoopEvent(void)
{
    show_window();
    kn_give_due_input();
    fire_timers();
    const bool displays = kn_window.needs_display && kn_window.display;
    kn_window.needs_display = false;
    if (displays) {
        const int frames_before = kn_frames_shown;
        kn_window.display();
        kn_note_return(true, frames_before);
    }
}

static bool has_work_now(void)
{
    return idle || kn_window.needs_display || kn_window.needs_reshape;
}

static void wait_for_work(int *empty_turns)
{
    if (*empty_turns >= MOST_EMPTY_TURNS || (!has_work_now() && timers.count == 0)) {
        if (!kn_give_next_input())
            kn_end_run(STOPPED_DRAWING, "");
        *empty_turns = 0;
    } else if (!has_work_now()) {
        kn_wait_until(timers.item[0].due);
    }
}

void glutMainLoop(void)
{
    const double empty_turn = kn_plan.frame_time * SECOND / EMPTY_TURNS_IN_A_FRAME;
    kn_forget_drawing();
    for (int empty_turns = 0;;) {
        const int frames_before = kn_frames_shown;
        const double start = kn_virtual_time();
        glutMainLoopEvent();
        if (idle)
            kn_note_idle();
        CALL_BACK(idle, ());
        empty_turns = kn_frames_shown > frames_before ? 0 : empty_turns + 1;
        if (empty_turns > 0)
            kn_wait_until(start + empty_turn);
        wait_for_work(&empty_turns);
    }
}

void glutLeaveMainLoop(void)
{
    exit(0);
}
