/* All that a person can ask of the window, whether by a key, a button or a menu. */
#ifndef KN_COMMAND_H
#define KN_COMMAND_H

typedef enum Action {
    NO_ACTION,
    PAUSE,
    STEP_FORWARD,
    STEP_BACK,
    SLOWER,
    FASTER,
    RESTART,
    RESET,
    PICK, /* which: a choice of the first setting, or one of nine places along its slider */
    NEXT_INTEGRATOR,
    TOGGLE_CLASSIC,
    CROSSHAIR,
    BUTTON,
    SCREENSHOT,
    FULL_SCREEN,
    CLOSE, /* whatever is open, or else the window */
    QUIT,
    TOGGLE_OVERLAY, /* which: an Overlay */
    TOGGLE_PLOT,    /* which: a column */
    PLOT_AGAINST,   /* which: a column */
    PLOT_NOTHING,
    SET_THEME, /* which: a ThemeChoice */
    NEXT_THEME,
    LARGER_TEXT,
    SMALLER_TEXT,
    TOGGLE_TOOLBAR,
    OPEN_MENU,    /* which: a MenuKind */
    CHOOSE_ENTRY, /* which: an entry of the open menu */
    SCROLL_MENU,  /* which: rows down */
    SCROLL_PANEL, /* likewise */
    OPEN_LESSON,  /* which: its place in the syllabus */
    NEXT_LESSON,
    FOLLOW_RUN /* which: one of a sweep's shown runs */
} Action;

typedef enum MenuKind {
    NO_MENU,
    MAIN_MENU,
    LESSON_MENU,
    CHOICE_MENU,
    OVERLAY_MENU,
    PLOT_MENU,
    AGAINST_MENU,
    LOOK_MENU
} MenuKind;

typedef struct Command {
    Action action;
    int which;
} Command;

#endif
