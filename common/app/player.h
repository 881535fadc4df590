/* A timeline played in real time, and what a person does to it. It knows no window system: window.c
 * brings it the clock, the keys and the pointer, and carries out its requests. */
#ifndef KN_PLAYER_H
#define KN_PLAYER_H

#include "app/app.h"
#include "app/lessons.h"
#include "ui/keys.h"
#include "ui/picture.h"

typedef struct Player {
    App *app;
    LiveState live;
    Error notice;
    double notice_ends; /* on the clock */
    bool shows_failure; /* the notice tells of a failed step, and stays until that is mended */

    double clock;     /* real seconds at the last tick */
    double fraction;  /* how far the clock has gone from this step toward the next */
    double owed;      /* simulated seconds not yet stepped */
    double lost;      /* real seconds lately dropped for want of speed */
    int64_t close_at; /* the step at which the window closes, or -1 */

    Syllabus syllabus;
    int lesson; /* the place in it of the lesson that is open, or -1 */

    Hotspot last_button; /* of the toolbar, for as long as the pointer stays where it clicked */
    bool button_down;
    bool key_is_down[KN_MAX_KEYS]; /* the demo's own keys, as the user holds them now */
    KnVec last_sent;               /* the pixel that the world was last told of */
    bool scrubbing;                /* the time bar is being dragged */
    Camera press_camera;           /* the camera as it was at the press */

    bool redraw; /* the picture may have changed */

    /* Requests to the window, which clears the last. */
    bool quit, full_screen, wants_screenshot;
} Player;

/* Call after kn_app_start. */
void kn_player_start(Player *player, App *app, double now);

/* Completes the outputs and returns the exit status. */
int kn_player_finish(Player *player);

/* Takes the steps that are due. */
void kn_player_tick(Player *player, double now);

/* Ask this once after each tick. */
bool kn_player_needs_picture(Player *player);

/* Puts the picture of this moment on the painter's canvas, to be shown. */
void kn_player_draw(Player *player);

void kn_player_pause(Player *player, bool paused);
void kn_player_step(Player *player);
void kn_player_seek(Player *player, int64_t step);
void kn_player_open_lesson(Player *player, int place);
void kn_player_restart(Player *player, const double *set);

/* Restarts with the defaults, and with no lesson or sweep. */
void kn_player_reset(Player *player);

/* Follows another of a sweep's shown runs. */
void kn_player_follow(Player *player, int shown);

void kn_player_add_input(Player *player, Event event);

/* Acts at once or restarts, whichever the setting calls for. */
void kn_player_change(Player *player, int slot, double value);

/* Shows a line for a few seconds. */
void kn_player_notify(Player *player, const char *format, ...) KN_PRINTF(2, 3);

#endif
