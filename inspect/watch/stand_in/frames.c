/* Gathers figures into frames, and sends each frame to watch.
 *
 * With two buffers, a picture is shown by a swap and by nothing else. With one buffer there is no
 * such moment. So a picture ends when its callback returns, or, inside a loop, when the program has
 * flushed it and then clears or pauses. A flush alone is not enough: many programs flush each
 * figure. */
#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/platform.h"
#include "watch/stand_in/figures.h"
#include "watch/stand_in/matrices.h"
#include "watch/stand_in/stand_in.h"

Plan kn_plan;
Habits kn_habits = {.width = 300, .height = 300}; /* GLUT's usual window */
int kn_frames_shown;

static FILE *channel;
static double last_shown;
static bool only_swaps_show;
static bool timer_fired, idle_ran; /* since the last frame */
static bool has_idle;
static KN_LIST(double) alarms; /* the ends of timers and sleeps, since the last frame or to come */

/* The picture that is being drawn. */
static KN_LIST(Figure) figures;
static struct Progress {
    bool is_cleared, is_drawn;
    bool is_partly_flushed, is_wholly_flushed;
} progress;

/* ---- Reports ----------------------------------------------------------------------------- */

static void send_report(Report *report)
{
    kn_habits.wanted_typing |= feof(stdin) != 0;
    report->habits = kn_habits;
    fwrite(report, sizeof *report, 1, channel);
}

static void send_ending(Ending ending, const char *reason)
{
    Report report = {.is_last = true, .ending = ending};
    snprintf(report.reason, sizeof report.reason, "%s", reason);
    send_report(&report);
    fflush(channel);
}

/* The program's own exit handlers are left out, since it did not choose to end. */
void kn_end_run(Ending ending, const char *reason)
{
    fflush(stdout);
    send_ending(ending, reason);
    _exit(0);
}

void kn_cannot_follow(const char *reason)
{
    kn_end_run(CANNOT_BE_FOLLOWED, reason);
}

static void send_frame(void)
{
    Report report = {
        .t = last_shown / SECOND,
        .is_waiting = !timer_fired &&
                      (kn_habits.used_timer || kn_habits.read_clock || (has_idle && !idle_ran)),

        .figure_count = figures.count,
        .has_pixels = kn_is_painting && kn_frames_shown >= kn_plan.first_picture,
    };
    kn_take_cameras(report.cameras);
    send_report(&report);
    fwrite(figures.item, sizeof(Figure), (size_t)figures.count, channel);
    if (report.has_pixels) {
        Image image = kn_read_picture();
        fwrite(image.rgb, 3 * (size_t)image.width, (size_t)image.height, channel);
        kn_image_free(&image);
    }
    fflush(channel);
}

/* Like a screen that waits for its next refresh, this holds back only a program that is early. It
 * lets go when an alarm rings, so that a timer of 10 ms really gives 100 steps in a second. */
static void wait_for_screen(void)
{
    double ready = last_shown + kn_plan.frame_time * SECOND;
    for (int i = 0; i < alarms.count && !kn_plan.slows_timers; i++)
        ready = fmin(ready, alarms.item[i]);
    kn_wait_until(ready);
    last_shown = kn_virtual_time();
    int kept = 0;
    for (int i = 0; i < alarms.count; i++)
        if (alarms.item[i] > last_shown)
            alarms.item[kept++] = alarms.item[i];
    alarms.count = kept;
}

static void show_frame(void)
{
    wait_for_screen();
    kn_frames_shown++;
    kn_habits.keeps_old_pixels |= !progress.is_cleared;
    kn_complete_figure();
    send_frame();
    if (kn_frames_shown == kn_plan.frames)
        kn_end_run(RAN_ITS_FRAMES, "");
    timer_fired = idle_ran = false;
    kn_forget_drawing();
    kn_prepare_picture();
}

/* ---- What the program does --------------------------------------------------------------- */

void kn_forget_drawing(void)
{
    kn_complete_figure();
    figures.count = 0;
    progress = (struct Progress){0};
}

void kn_note_drawing(void)
{
    progress.is_drawn = true;
    progress.is_wholly_flushed = false;
}

void kn_add_figure(const Figure *figure)
{
    if (figures.count == MAX_FIGURES)
        kn_cannot_follow("it draws more than 100000 shapes in one picture");
    if (isfinite(kn_point_length(figure->place.centre)) && isfinite(figure->radius))
        KN_APPEND(figures, *figure);
}

void kn_note_clear(void)
{
    if (progress.is_partly_flushed && !only_swaps_show)
        show_frame();
    kn_forget_drawing();
    progress.is_cleared = true;
}

void kn_note_flush(void)
{
    progress.is_partly_flushed = progress.is_wholly_flushed = progress.is_drawn;
}

void kn_note_swap(void)
{
    kn_habits.swapped = true;
    only_swaps_show = kn_habits.has_two_buffers;
    if (progress.is_drawn || progress.is_cleared)
        show_frame();
}

void kn_note_pause(void)
{
    if (progress.is_wholly_flushed && !only_swaps_show)
        show_frame();
}

void kn_note_timer(void)
{
    timer_fired = true;
}

void kn_note_alarm(double moment)
{
    /* Of those that have rung, only the first matters. */
    const int last = alarms.count - 1;
    if (last > 0 && fmax(alarms.item[last - 1], alarms.item[last]) <= kn_virtual_time())
        alarms.count--;
    if (moment > kn_virtual_time())
        KN_APPEND(alarms, moment);
}

void kn_note_idle(void)
{
    has_idle = idle_ran = true;
}

/* A clear at the end of a display callback belongs to the next picture. */
void kn_note_return(bool from_display, int frames_before)
{
    const bool is_blank = from_display && progress.is_cleared && kn_frames_shown == frames_before;
    if ((progress.is_drawn || is_blank) && !only_swaps_show)
        show_frame();
}

/* ---- Call sites -------------------------------------------------------------------------- */

/* Each call leaves one of these on the stack, since all is compiled with frame pointers. */
typedef struct Call {
    const struct Call *caller;
    uintptr_t return_address;
} Call;

static _Thread_local uintptr_t stack_top;

uint64_t kn_call_site(void)
{
    uint64_t site = 0;
    const Call *call = __builtin_frame_address(0);
    for (int depth = 0; depth < 16 && (uintptr_t)call < stack_top; depth++) {
        site = (site ^ call->return_address) * 0x100000001b3; /* the prime of the FNV hash */
        if ((uintptr_t)call->caller <= (uintptr_t)call)
            break;
        call = call->caller;
    }
    return site;
}

/* ---- The start and the end --------------------------------------------------------------- */

static void on_exit_call(void)
{
    kn_note_pause();
    send_ending(EXITED, "");
}

/* This runs before main, and before the constructors of the program's global objects. */
__attribute__((constructor(101))) static void start(void)
{
    stack_top = (uintptr_t)__builtin_frame_address(0);
    channel = fdopen(CHANNEL_DESCRIPTOR, "wb");
    FILE *file = fopen(PLAN_FILE, "rb");
    if (!channel || !file || fread(&kn_plan, sizeof kn_plan, 1, file) != 1)
        _exit(EXIT_TROUBLE);
    fclose(file);
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a crash loses no line */
    atexit(on_exit_call);
}
