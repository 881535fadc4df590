/* Plays the script's clicks, keys and menu choices to the program. */
#include <GL/freeglut.h>
#include <ctype.h>

#include "base/memory.h"
#include "watch/stand_in/glut.h"
#include "watch/stand_in/windows_calls.h"

/* Some programs only note that a key is down, and look at their next step. */
enum { FRAMES_A_KEY_IS_HELD = 2 };

/* Places in the script. The keys between the two are down. */
static int next_release, next_press;
static int mouse_x, mouse_y;

/* ---- Menus ------------------------------------------------------------------------------- */

typedef struct Menu {
    void (*callback)(int value);
} Menu;

typedef struct Entry {
    int menu, value;
} Entry;

static KN_LIST(Menu) menus;    /* GLUT numbers them from 1 */
static KN_LIST(Entry) entries; /* of all menus, in the order that they were added */
static int current_menu;

int glutCreateMenu(void (*callback)(int menu))
{
    KN_APPEND(menus, (Menu){callback});
    current_menu = menus.count;
    return current_menu;
}

int glutGetMenu(void)
{
    return current_menu;
}

void glutSetMenu(int menu)
{
    if (menu >= 1 && menu <= menus.count)
        current_menu = menu;
}

void glutAddMenuEntry(const char *label, int value)
{
    (void)label;
    if (current_menu)
        KN_APPEND(entries, ((Entry){current_menu, value}));
    kn_habits.menu_entries = entries.count;
}

static void choose(int number)
{
    if (number > entries.count) {
        Error error;
        kn_set_error(&error, "--menu asks for entry %d, and its menus have %d", number,
                     entries.count);
        kn_cannot_follow(error.text);
    }
    const Entry entry = entries.item[number - 1];
    current_menu = entry.menu;
    CALL_BACK(menus.item[entry.menu - 1].callback, (entry.value));
}

/* ---- The script -------------------------------------------------------------------------- */

static void click(const ScriptedInput *input)
{
    mouse_x = input->x;
    mouse_y = input->y;
    CALL_BACK(kn_window.hover, (mouse_x, mouse_y));
    CALL_BACK(kn_window.mouse, (input->code, GLUT_DOWN, mouse_x, mouse_y));
    CALL_BACK(kn_window.mouse, (input->code, GLUT_UP, mouse_x, mouse_y));
}

static void press_next(void)
{
    const ScriptedInput *input = &kn_plan.script.input[next_press++];
    if (input->kind == INPUT_CLICK)
        click(input);
    else if (input->kind == INPUT_KEY)
        CALL_BACK(kn_window.key_down, ((unsigned char)input->code, mouse_x, mouse_y));
    else if (input->kind == INPUT_SPECIAL_KEY)
        CALL_BACK(kn_window.special_down, (input->code, mouse_x, mouse_y));
    else
        choose(input->code);
}

static void release_next(void)
{
    const ScriptedInput *input = &kn_plan.script.input[next_release++];
    if (input->kind == INPUT_KEY)
        CALL_BACK(kn_window.key_up, ((unsigned char)input->code, mouse_x, mouse_y));
    else if (input->kind == INPUT_SPECIAL_KEY)
        CALL_BACK(kn_window.special_up, (input->code, mouse_x, mouse_y));
}

void kn_give_due_input(void)
{
    const Script *script = &kn_plan.script;
    while (next_release < next_press &&
           script->input[next_release].frame + FRAMES_A_KEY_IS_HELD <= kn_frames_shown)
        release_next();
    while (next_press < script->count && script->input[next_press].frame <= kn_frames_shown)
        press_next();
}

bool kn_give_next_input(void)
{
    const Script *script = &kn_plan.script;
    const bool is_due =
        next_press < script->count && script->input[next_press].frame <= kn_frames_shown;
    if (next_release < next_press && !is_due)
        release_next();
    else if (next_press < script->count)
        press_next();
    else
        return false;
    return true;
}

/* Windows numbers a letter as its capital, and the arrows from 37, in GLUT's order. */
bool kn_windows_key_is_down(int key)
{
    kn_habits.takes_keys = kn_habits.takes_special_keys = true;
    for (int i = next_release; i < next_press; i++) {
        const ScriptedInput *input = &kn_plan.script.input[i];
        if ((input->kind == INPUT_KEY && toupper(input->code) == key) ||
            (input->kind == INPUT_SPECIAL_KEY && input->code - SPECIAL_LEFT + 37 == key))
            return true;
    }
    return false;
}
