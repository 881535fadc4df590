#include "ui/keys.h"

#include <ctype.h>
#include <string.h>

#include "base/count.h"
#include "sim/demo.h"
#include "sim/event.h"
#include "sim/settings.h"

/* The keys written as "\1" and so on are the KEY_ constants of keys.h. */
static const Binding bindings[] = {
    {" p", "Space, P", "pause", .command = {PAUSE, 0}},
    {".", ".", "one step forward", {STEP_FORWARD, 0}, .repeats = true},
    {",", ",", "one step back", {STEP_BACK, 0}, .repeats = true},
    {"[", "[", "slower", {SLOWER, 0}, .repeats = true},
    {"]", "]", "faster", {FASTER, 0}, .repeats = true},
    {"r", "R", "restart", .command = {RESTART, 0}},
    {"\b", "Backspace", "restart with defaults", .command = {RESET, 0}},
    {"123456789", "1 … 9", NULL, .command = {PICK, 0}},
    {"i", "I", "next integrator", .command = {NEXT_INTEGRATOR, 0}},
    {"c", "C", "classic on or off", .command = {TOGGLE_CLASSIC, 0}},
    {"\1\2\3\4", "arrows", "move a crosshair", {CROSSHAIR, 0}, .repeats = true},
    {"\r", "Enter", "the button", .command = {BUTTON, 0}},
    {"s", "S", "save a screenshot", .command = {SCREENSHOT, 0}},
    {"f", "F", "full screen", .command = {FULL_SCREEN, 0}},
    {"", "wheel", "zoom", .command = {NO_ACTION, 0}},
    {"\33", "Esc", "close what is open, or quit", .command = {CLOSE, 0}},
    {"q", "Q", "quit", .command = {QUIT, 0}},
    {"l", "L", "lessons", .command = {OPEN_MENU, LESSON_MENU}},
    {"n", "N", "next lesson", .command = {NEXT_LESSON, 0}},
    {"g", "G", "plot a column", .command = {OPEN_MENU, PLOT_MENU}},
    {"y", "Y", "overlays", .command = {OPEN_MENU, OVERLAY_MENU}},
    {"k", "K", "theme and text size", .command = {OPEN_MENU, LOOK_MENU}},
    {"d", "D", "next theme", .command = {NEXT_THEME, 0}},
    {"+=", "+", "larger text", {LARGER_TEXT, 0}, .repeats = true},
    {"-", "-", "smaller text", {SMALLER_TEXT, 0}, .repeats = true},
    {"b", "B", "toolbar on or off", .command = {TOGGLE_TOOLBAR, 0}},
    {"u", "U", "hud: readouts and hint", .command = {TOGGLE_OVERLAY, HUD}},
    {"t", "T", "trail", .command = {TOGGLE_OVERLAY, TRAIL}},
    {"v", "V", "vectors: motion and forces", .command = {TOGGLE_OVERLAY, VECTORS}},
    {"e", "E", "energy over time", .command = {TOGGLE_OVERLAY, ENERGY}},
    {"o", "O", "phase: velocity by position", .command = {TOGGLE_OVERLAY, PHASE}},
    {"x", "X", "exact: the true motion", .command = {TOGGLE_OVERLAY, EXACT}},
    {"a", "A", "integrators: all four race", .command = {TOGGLE_OVERLAY, INTEGRATORS}},
    {"\t", "Tab", "panel: sliders and timeline", .command = {TOGGLE_OVERLAY, PANEL}},
    {"h\5", "H, F1", "help", .command = {TOGGLE_OVERLAY, HELP}},
};

static bool has_lessons(const KnDemo *demo)
{
    int first = -1;
    return kn_next_lesson(demo, &first);
}

/* Suits a binding to this demo, and says whether it does anything here. */
static bool adapt(const KnDemo *demo, Binding *binding)
{
    switch (binding->command.action) {
    case PICK:
        binding->does = kn_setting(demo, 0).name;
        return binding->does != NULL;
    case PAUSE:
        if (demo->game)
            *binding = (Binding){"p", "P", binding->does, .command = binding->command};
        return true;
    case BUTTON:
        if (demo->game)
            *binding = (Binding){"\r ", "Enter, Space", binding->does, .command = binding->command};
        return true;
    case TOGGLE_OVERLAY:
        return kn_has_overlay(demo, (Overlay)binding->command.which);
    case NEXT_INTEGRATOR:
    case TOGGLE_CLASSIC:
        return kn_setting(demo, KN_INTEGRATOR).name != NULL;
    case OPEN_MENU:
        return binding->command.which != LESSON_MENU || has_lessons(demo);
    case NEXT_LESSON:
        return has_lessons(demo);
    default:
        return true;
    }
}

/* Visits the bindings that work in this demo: for (int i = -1; next_binding(demo, &i, &b);) */
static bool next_binding(const KnDemo *demo, int *index, Binding *binding)
{
    while (++*index < KN_COUNT(bindings)) {
        *binding = bindings[*index];
        if (adapt(demo, binding))
            return true;
    }
    return false;
}

bool kn_find_binding(const KnDemo *demo, int key, Binding *binding)
{
    for (int i = -1; next_binding(demo, &i, binding);) {
        if (key <= 0 || !strchr(binding->keys, key))
            continue;
        if (binding->command.action == PICK)
            binding->command.which = key - '1';
        return true;
    }
    return false;
}

bool kn_binding_of(const KnDemo *demo, Command command, Binding *binding)
{
    for (int i = -1; next_binding(demo, &i, binding);)
        if (binding->command.action == command.action && binding->command.which == command.which)
            return true;
    return false;
}

/* ---- A demo's own keys ------------------------------------------------------------------ */

/* In the order of KEY_NAMES. */
static const char named_keys[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, ' ', KEY_ENTER, '\0'};

static int key_called(const char *name)
{
    return name[1] ? named_keys[kn_list_find(KEY_NAMES, name)] : name[0];
}

int kn_own_key(const KnDemo *demo, int key)
{
    for (int index = 0; index < kn_key_count(demo); index++)
        if (key_called(demo->keys[index].name) == key)
            return index;
    return -1;
}

static Name label_of(int key)
{
    const char *named = strchr(named_keys, key);
    Name label = named ? kn_list_item(KEY_NAMES, (int)(named - named_keys)) : (Name){{(char)key}};
    label.text[0] = (char)toupper(label.text[0]);
    return key == KEY_F1 ? (Name){"F1"} : label;
}

/* The crosshair is of no use without all four arrows. */
Name kn_free_keys_label(const KnDemo *demo, const Binding *binding)
{
    Name left = {""};
    bool any_taken = false;
    for (const char *key = binding->keys; *key; key++) {
        const char *comma = *left.text && binding->command.action != PICK ? ", " : "";
        if (kn_own_key(demo, *key) >= 0)
            any_taken = true;
        else
            kn_append(left.text, sizeof left.text, "%s%s", comma, label_of(*key).text);
    }
    if (!any_taken)
        return kn_name(binding->label);
    return binding->command.action == CROSSHAIR ? (Name){""} : left;
}

int kn_list_keys(const KnDemo *demo, KeyHelp lines[MAX_KEY_LINES])
{
    int count = 0;
    for (int index = 0; index < kn_key_count(demo); index++) {
        const char *help = demo->keys[index].help;
        lines[count++] =
            (KeyHelp){label_of(key_called(demo->keys[index].name)), help ? help : "", {0}};
    }
    Binding binding;
    for (int i = -1; next_binding(demo, &i, &binding);) {
        lines[count] = (KeyHelp){kn_free_keys_label(demo, &binding), binding.does, binding.command};
        if (*lines[count].label.text)
            count++;
    }
    return count;
}
