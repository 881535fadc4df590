#include "formats/spelling.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/count.h"
#include "base/names.h"

#define BODY_WORDS "ball|balls|body|bodies|particle|particles|object|obj|bob|planet|balloon"

/* ---- Units ------------------------------------------------------------------------------ */

/* 0 if this is no unit of time. */
static double seconds_in(const char *unit)
{
    static const struct {
        const char *names;
        double seconds;
    } units[] = {{"s|sec|secs|second|seconds", 1},
                 {"ms|msec|millis|millisecond|milliseconds", 1e-3},
                 {"us|µs|μs|usec|micros|microseconds", 1e-6},
                 {"ns|nanos|nanoseconds", 1e-9},
                 {"min|mins|minutes", 60}};
    for (int i = 0; i < KN_COUNT(units); i++)
        if (kn_list_find(units[i].names, unit) >= 0)
            return units[i].seconds;
    return 0;
}

static bool is_unit(const char *text)
{
    return seconds_in(text) > 0 ||
           kn_list_find("m|cm|mm|km|px|pixels|metres|meters|m/s|px/s|mps|rad", text) >= 0;
}

Spelling kn_spelling_in_unit(Spelling spelling, const char *unit)
{
    const char *per = strchr(unit, '/');
    if (strcmp(spelling.base.text, "t") == 0 && seconds_in(unit) > 0)
        spelling.scale = seconds_in(unit);
    if (spelling.base.text[0] == 'v' && per && seconds_in(per + 1) > 0)
        spelling.scale = 1 / seconds_in(per + 1);
    return spelling;
}

/* Cuts off what is in brackets at the end of a name, and returns it. */
static const char *cut_brackets(char *name)
{
    char *open = strpbrk(name, "([");
    char *close = open ? strpbrk(open, ")]") : NULL;
    if (!close || close[1] || isdigit((unsigned char)open[1]))
        return "";
    *open = *close = '\0';
    return open + 1;
}

/* The same for a unit with no brackets, as in "t_ms", "time/s" or "time in ms". */
static const char *cut_unit(char *name)
{
    for (char *mark = strpbrk(name, "_/ "); mark; mark = strpbrk(mark + 1, "_/ ")) {
        const char *unit = strncmp(mark + 1, "in ", 3) == 0 ? mark + 4 : mark + 1;
        if (is_unit(unit)) {
            *mark = '\0';
            return unit;
        }
    }
    return "";
}

void kn_attach_units(char *text)
{
    char *out = text;
    for (const char *next = text; *next; next++) {
        const size_t length = strchr("([", *next) ? 1 + strcspn(next + 1, "()[]") : 0;
        if (length == 0 || !next[length] || strchr("([", next[length])) {
            *out++ = (char)(strchr("()[]", *next) ? ' ' : *next);
            continue;
        }
        char *name_end = out;
        while (name_end > text && name_end[-1] == ' ')
            name_end--;
        if (name_end > text && !strchr("\t,;|\"'=:", name_end[-1])) {
            out = name_end;
            for (size_t i = 0; i <= length; i++)
                if (!strchr(" \t,;|", next[i]))
                    *out++ = next[i];
            next += length;
        } else if (strcspn(next, " ,") > length) { /* a unit with no name, and not "(x, y)" */
            next += length;
        }
    }
    *out = '\0';
}

/* ---- Names ------------------------------------------------------------------------------ */

/* In lower case, with no marks between its words. */
static Name run_together(const char *name)
{
    Name letters = {""};
    size_t length = 0;
    for (; *name && length + 1 < sizeof letters.text; name++)
        if (!strchr(" _-.>[]()#", *name))
            letters.text[length++] = (char)tolower((unsigned char)*name);
    return letters;
}

/* Moves past the first word of the list that the text starts with, if there is one. */
static bool skip_one_of(const char **text, const char *list)
{
    for (; *list; list = kn_list_from(list, 1)) {
        const size_t length = strcspn(list, "|");
        if (strncmp(*text, list, length) == 0) {
            *text += length;
            return true;
        }
    }
    return false;
}

/* A position or a velocity is named by a few parts, in any order. */
typedef struct Parts {
    int x, y, position, velocity, numbers, doubts; /* how many of each there are */
    int number;
} Parts;

static bool read_part(const char **text, Parts *parts)
{
    if (isdigit((unsigned char)**text)) {
        char *end = NULL;
        parts->number = (int)fmin((double)strtol(*text, &end, 10), 1e6);
        parts->numbers++;
        *text = end;
    } else if (skip_one_of(text, "position|pos|location|loc|coordinate|coord|centre|center")) {
        parts->position++;
    } else if (skip_one_of(text, "velocity|vel|speed|v")) {
        parts->velocity++;
    } else if (skip_one_of(text, "x|horizontal")) {
        parts->x++;
    } else if (skip_one_of(text, "y|height|altitude")) {
        parts->y++;
    } else if (!skip_one_of(text, "balloon|balls|particles|" BODY_WORDS "|self|this")) {
        parts->doubts++;
        return skip_one_of(text, "p|b|r");
    }
    return true;
}

static void spell_motion(const char *letters, Spelling *spelling)
{
    Parts parts = {0};
    while (*letters)
        if (!read_part(&letters, &parts))
            return;
    const int axes = parts.x + parts.y;
    const int kinds = parts.position + parts.velocity;
    if (axes > 1 || kinds > 1 || axes + kinds == 0 || parts.numbers > 1 || parts.doubts > 1)
        return;
    snprintf(spelling->base.text, sizeof spelling->base.text, "%s%s", parts.velocity ? "v" : "",
             parts.x ? "x" : "y");
    spelling->body = parts.numbers ? parts.number : NO_NUMBER;
    spelling->has_no_axis = axes == 0;
    spelling->is_guess = axes == 0 || parts.doubts > 0;
}

static bool spell_other(const char *letters, Spelling *spelling)
{
    static const struct {
        const char *base, *names;
        bool is_guess;
    } others[] = {
        {"step", "step", false},
        {"step", "steps|stepno|stepnumber|frame|frames|frameno|framenumber|framecount", true},
        {"step", "iteration|iter|tick|ticks|index|i|n", true},
        {"t", "t|time", false},
        {"t", "simtime|elapsed|elapsedtime|timeelapsed|seconds|ms|millis|milliseconds", true},
        {"angle", "angle", false},
        {"angle", "theta|θ|phi", true},
    };
    for (int i = 0; i < KN_COUNT(others); i++)
        if (kn_list_find(others[i].names, letters) >= 0) {
            spelling->base = kn_name(others[i].base);
            spelling->is_guess = others[i].is_guess;
            *spelling = kn_spelling_in_unit(*spelling, letters);
            return true;
        }
    return false;
}

Spelling kn_read_spelling(const char *text)
{
    Name copy = kn_name(text);
    char *name = kn_unquote(copy.text);
    const char *unit = cut_brackets(name);
    Spelling spelling = {kn_name(kn_trim(name)), .body = NO_NUMBER, .scale = 1};
    if (!*unit)
        unit = cut_unit(name);
    const Name letters = run_together(name);
    if (!spell_other(letters.text, &spelling))
        spell_motion(letters.text, &spelling);

    /* In pos[0] and pos[1], the number is an axis and not a body. */
    const char *index = strrchr(name, '[');
    if (spelling.has_no_axis && index && kn_list_find("[0]|[1]", index) >= 0) {
        spelling = kn_spelling_along(spelling, spelling.body);
        spelling.body = NO_NUMBER;
    }
    return kn_spelling_in_unit(spelling, unit);
}

Spelling kn_spelling_along(Spelling vector, int axis)
{
    vector.base.text[strlen(vector.base.text) - 1] = axis == 0 ? 'x' : 'y';
    vector.has_no_axis = vector.is_guess = false;
    kn_append(vector.written.text, sizeof vector.written.text, axis == 0 ? ".x" : ".y");
    return vector;
}

bool kn_spells_time(const Spelling *spelling)
{
    return strcmp(spelling->base.text, "step") == 0 || strcmp(spelling->base.text, "t") == 0;
}

bool kn_is_word_for_body(const char *word)
{
    return kn_list_find(BODY_WORDS "|id", word) >= 0;
}
