#include "watch/script.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/count.h"
#include "base/names.h"
#include "base/number.h"
#include "watch/watch.h"

static const struct {
    const char *name;
    InputKind kind;
    int code;
} named_keys[] = {
    {"space", INPUT_KEY, ' '},
    {"enter", INPUT_KEY, '\r'},
    {"esc", INPUT_KEY, 27},
    {"escape", INPUT_KEY, 27},
    {"tab", INPUT_KEY, '\t'},
    {"backspace", INPUT_KEY, '\b'},
    {"delete", INPUT_KEY, 127},
    {"left", INPUT_SPECIAL_KEY, SPECIAL_LEFT},
    {"up", INPUT_SPECIAL_KEY, SPECIAL_UP},
    {"right", INPUT_SPECIAL_KEY, SPECIAL_RIGHT},
    {"down", INPUT_SPECIAL_KEY, SPECIAL_DOWN},
    {"page-up", INPUT_SPECIAL_KEY, SPECIAL_DOWN + 1},
    {"page-down", INPUT_SPECIAL_KEY, SPECIAL_DOWN + 2},
    {"home", INPUT_SPECIAL_KEY, SPECIAL_DOWN + 3},
    {"end", INPUT_SPECIAL_KEY, SPECIAL_DOWN + 4},
};

/* ---- Reading ----------------------------------------------------------------------------- */

static bool read_whole(const char *text, int low, int high, int *value, Error *error)
{
    double number = 0;
    const bool ok = kn_read_in_range(text, low, high, true, &number, error);
    *value = (int)number;
    return ok;
}

static bool read_key(const char *text, ScriptedInput *input, Error *error)
{
    input->kind = INPUT_KEY;
    input->code = (unsigned char)text[0];
    if (strlen(text) == 1)
        return true;
    if (tolower(input->code) == 'f' && isdigit((unsigned char)text[1])) {
        input->kind = INPUT_SPECIAL_KEY;
        return read_whole(text + 1, SPECIAL_F1, 12, &input->code, error);
    }
    char names[200] = "";
    for (int i = 0; i < KN_COUNT(named_keys); i++) {
        input->kind = named_keys[i].kind;
        input->code = named_keys[i].code;
        if (kn_same_name(text, named_keys[i].name))
            return true;
        kn_append(names, sizeof names, "%s, ", named_keys[i].name);
    }
    return KN_FAIL(error, "there is no key '%s'; give one character, or %sor f1 to f12", text,
                   names);
}

static bool read_click(char *text, ScriptedInput *input, Error *error)
{
    const char *x = kn_next_word(&text, ",");
    const char *y = kn_next_word(&text, ",");
    const char *button = kn_next_word(&text, "");
    if (!y || (button && !kn_same_name(button, "right")))
        return KN_FAIL(error, "write FRAME:X,Y, as in 10:200,150, or 10:200,150,right");
    input->kind = INPUT_CLICK;
    input->code = button ? RIGHT_BUTTON : LEFT_BUTTON;
    return read_whole(x, 0, 8191, &input->x, error) && read_whole(y, 0, 8191, &input->y, error);
}

static bool read_input(const char *flag, const char *value, ScriptedInput *input, Error *error)
{
    Name copy = kn_name(value);
    char *colon = strchr(copy.text, ':');
    const bool is_click = strcmp(flag, "click") == 0;
    const bool is_key = strcmp(flag, "key") == 0;
    if (!colon || !colon[1] || strlen(value) >= sizeof copy.text)
        return KN_FAIL(error, "write the frame, a colon and the rest, as in 10:%s",
                       is_click ? "200,150" : (is_key ? "space" : "1"));
    *colon = '\0';
    if (!read_whole(copy.text, 0, MAX_FRAMES, &input->frame, error))
        return false;
    if (is_click)
        return read_click(colon + 1, input, error);
    if (is_key)
        return read_key(colon + 1, input, error);
    input->kind = INPUT_MENU;
    return read_whole(colon + 1, 1, 1000, &input->code, error);
}

bool kn_script_read(Script *script, const char *flag, const char *value, Error *error)
{
    ScriptedInput input = {0};
    if (script->count == MAX_INPUTS)
        return KN_FAIL(error, "a run takes at most %d clicks and keys", MAX_INPUTS);
    if (!read_input(flag, value, &input, error))
        return false;
    int place = script->count++;
    for (; place > 0 && script->input[place - 1].frame > input.frame; place--)
        script->input[place] = script->input[place - 1];
    script->input[place] = input;
    return true;
}

/* ---- Writing ----------------------------------------------------------------------------- */

static Name key_name(const ScriptedInput *input)
{
    for (int i = 0; i < KN_COUNT(named_keys); i++)
        if (named_keys[i].kind == input->kind && named_keys[i].code == input->code)
            return kn_name(named_keys[i].name);
    Name name;
    snprintf(name.text, sizeof name.text, input->kind == INPUT_KEY ? "%c" : "f%d", input->code);
    return name;
}

ScriptText kn_script_text(const Script *script)
{
    ScriptText flags = {""};
    const size_t size = sizeof flags.text;
    for (int i = 0; i < script->count; i++) {
        const ScriptedInput *input = &script->input[i];
        if (i > 0)
            kn_append(flags.text, size, " ");
        if (input->kind == INPUT_CLICK)
            kn_append(flags.text, size, "--click %d:%d,%d%s", input->frame, input->x, input->y,
                      input->code == RIGHT_BUTTON ? ",right" : "");
        else if (input->kind == INPUT_MENU)
            kn_append(flags.text, size, "--menu %d:%d", input->frame, input->code);
        else
            kn_append(flags.text, size, "--key %d:%s", input->frame, key_name(input).text);
    }
    return flags;
}
