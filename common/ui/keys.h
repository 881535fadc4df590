/* One table of what the keys do, for the keyboard, the toolbar, the menus, the help overlay and
 * --help. */
#ifndef KN_KEYS_H
#define KN_KEYS_H

#include "sim/view.h"
#include "ui/command.h"

/* Keys with no character of their own. Letters arrive in lower case. */
enum { KEY_LEFT = 1, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_F1 };
enum { KEY_BACKSPACE = 8, KEY_TAB = 9, KEY_ENTER = 13, KEY_ESCAPE = 27, KEY_DELETE = 127 };

typedef struct Binding {
    const char *keys;  /* each character is one key */
    const char *label; /* those keys, for a reader */
    const char *does;
    Command command;
    bool repeats; /* it acts again and again while the key is held */
} Binding;

/* The binding for a key, if it has one in this demo. */
bool kn_find_binding(const KnDemo *demo, int key, Binding *binding);

/* The same for a command. */
bool kn_binding_of(const KnDemo *demo, Command command, Binding *binding);

/* Which of the demo's own keys this is, or -1. */
int kn_own_key(const KnDemo *demo, int key);

/* A binding's label, without the keys that the demo has taken. It is empty if none is left. */
Name kn_free_keys_label(const KnDemo *demo, const Binding *binding);

typedef struct KeyHelp {
    Name label;
    const char *does;
    Command command; /* zero for a key of the demo's own */
} KeyHelp;

/* The lines of help: the demo's own keys, and then the others. Returns how many there are. */
enum { MAX_KEY_LINES = 64 };
int kn_list_keys(const KnDemo *demo, KeyHelp lines[MAX_KEY_LINES]);

#endif
