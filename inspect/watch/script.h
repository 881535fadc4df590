/* The clicks and keys that a watched program is given. */
#ifndef KN_SCRIPT_H
#define KN_SCRIPT_H

#include "base/error.h"

enum { MAX_INPUTS = 1000 };

typedef enum InputKind { INPUT_CLICK, INPUT_KEY, INPUT_SPECIAL_KEY, INPUT_MENU } InputKind;

/* These are GLUT's own numbers. */
enum { LEFT_BUTTON = 0, RIGHT_BUTTON = 2 };
enum { SPECIAL_F1 = 1, SPECIAL_LEFT = 100, SPECIAL_UP, SPECIAL_RIGHT, SPECIAL_DOWN };

typedef struct ScriptedInput {
    InputKind kind;
    int frame; /* it comes after this many pictures */
    int code;  /* the button, the character, the special key, or the menu entry from 1 */
    int x, y;  /* pixels from the top left */
} ScriptedInput;

/* In the order of their frames. */
typedef struct Script {
    int count;
    ScriptedInput input[MAX_INPUTS];
} Script;

/* `flag` is "click", "key" or "menu", and `value` is what follows it on the command line. */
bool kn_script_read(Script *script, const char *flag, const char *value, Error *error);

/* The flags that give this script, such as "--key 1:space". */
typedef struct ScriptText {
    char text[200];
} ScriptText;
ScriptText kn_script_text(const Script *script);

#endif
