#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/count.h"
#include "base/number.h"
#include "base/sort.h"
#include "formats/ini.h"
#include "formats/scene_file.h"
#include "formats/sweep_section.h"
#include "sim/presets.h"
#include "sim/settings.h"

enum { SCENE, SETTINGS, VIEW, SWEEP, INPUT };
#define SECTIONS "scene|settings|view|sweep|input"

enum { FORMAT, DEMO, STEPS, PAUSED, TITLE, NOTE, ORDER };
#define SCENE_KEYS "format|demo|steps|paused|title|note|order"

typedef struct Reading {
    Scene *scene;
    GivenSettings given;
    SweepSection sweep;
    long seen[INPUT][KN_SLOTS]; /* the line that gave each key */
    bool is_foreign;            /* it is for another demo or a later release */
} Reading;

/* A scene for another demo or a later release is full of keys that we do not know. So a first pass
 * looks for just those two causes, and names the one that it finds. */
static bool check_origin(void *user, const IniEntry *entry, Error *error)
{
    Reading *reading = user;
    const KnDemo *demo = reading->scene->demo;
    if (!entry->key || !kn_same_name(entry->section, "scene"))
        return true;
    const char *value = kn_unquote(kn_ini_uncomment(entry->value));
    double format = 0;
    if (kn_same_name(entry->key, "format") && kn_read_number(value, &format, error) &&
        format > SCENE_FORMAT)
        kn_set_error(error,
                     "format %.60s needs a newer release of kinema; this one reads format %d",
                     value, SCENE_FORMAT);
    else if (kn_same_name(entry->key, "demo") && !kn_same_name(value, demo->name))
        kn_set_error(error, "this scene is for the demo '%.60s', not %s; open it with that one",
                     value, demo->name);
    else
        return true;
    reading->is_foreign = true;
    return false;
}

static bool read_scene_key(Scene *scene, int key, char *value, Error *error)
{
    double number = 0;
    if (key == TITLE || key == NOTE) { /* prose keeps its '#' and ';' */
        char *text = key == TITLE ? scene->title : scene->note;
        kn_replace_all(value, '\t', ' ');
        snprintf(text, sizeof scene->title, "%s", kn_unquote(value));
        kn_make_printable(text);
        return true;
    }
    value = kn_ini_uncomment(value);
    if (key == PAUSED)
        return kn_read_switch(value, &scene->paused, error);
    if (key == FORMAT)
        return kn_read_in_range(value, 1, SCENE_FORMAT, true, &number, error);
    if (key == ORDER) {
        if (!kn_read_in_range(value, 1, 1e6, true, &number, error))
            return false;
        scene->order = (int)number;
    }
    if (key == STEPS) {
        if (!kn_read_in_range(value, 0, MAX_STEPS, true, &number, error))
            return false;
        scene->steps = (int64_t)number;
    }
    return true;
}

static bool read_change(const KnDemo *demo, char *words, Event *event, Error *error)
{
    const char *name = kn_next_word(&words, " \t=");
    if (!name)
        return KN_FAIL(error, "a change is written like '600 = set speed 2'");
    event->slot = kn_find_setting(demo, name, error);
    if (event->slot < 0)
        return false;
    if (kn_setting(demo, event->slot).restarts)
        return KN_FAIL(
            error, "'%s' shapes the start and cannot be set midway; put it in [settings]", name);
    return kn_read_setting(demo, event->slot, words + strspn(words, " \t="), &event->value,
                           error) ||
           KN_FAIL_AT(error, "%s", name);
}

static bool read_position(char *words, Event *event, Error *error)
{
    double *coordinate[] = {&event->pos.x, &event->pos.y};
    for (int i = 0; i < 2; i++) {
        char *word = kn_next_word(&words, " \t");
        if (!word || (i == 1 && *kn_trim(words)))
            return KN_FAIL(error, "the pointer needs x and y, as in '300 = press 0.5 1'");
        if (i == 0 && word[strlen(word) - 1] == ',') /* "press 1, 2" */
            word[strlen(word) - 1] = '\0';
        if (!kn_read_in_range(word, -MAX_POINTER, MAX_POINTER, false, coordinate[i], error))
            return false;
    }
    return true;
}

static bool read_key(const KnDemo *demo, char *words, Event *event, Error *error)
{
    const char *name = kn_unquote(words);
    if (!*name)
        return KN_FAIL(error, "it needs the name of a key, as in '300 = key-down up'");
    event->slot = kn_find_key(demo, name, error);
    return event->slot >= 0;
}

static bool read_details(const KnDemo *demo, char *words, Event *event, Error *error)
{
    if (event->kind == SET)
        return read_change(demo, words, event, error);
    if (event->kind == KEY_PRESS || event->kind == KEY_RELEASE)
        return read_key(demo, words, event, error);
    return read_position(words, event, error);
}

static bool read_event(Scene *scene, const IniEntry *entry, Error *error)
{
    if (scene->event_count == MAX_EVENTS)
        return KN_FAIL(error, "more events than the limit of %d", MAX_EVENTS);
    double step = 0;
    if (!kn_read_in_range(entry->key, 0, MAX_STEPS, true, &step, error))
        return KN_FAIL_AT(error, "the step of an event");
    char *words = kn_unquote(kn_ini_uncomment(entry->value));
    const char *verb = kn_next_word(&words, " \t");
    const int kind = verb ? kn_list_find(EVENT_NAMES, verb) : -1;
    if (kind < 0)
        return KN_FAIL(error, "there is no event '%.60s'; %s", verb ? verb : "",
                       kn_advice(EVENT_NAMES, verb ? verb : "", "").text);
    Event event = {.step = (int64_t)step, .kind = (EventKind)kind};
    const bool ok = read_details(scene->demo, words, &event, error);
    if (ok)
        kn_scene_add(scene, event);
    return ok;
}

static int find_key(const KnDemo *demo, int section, const char *key, Error *error)
{
    if (section == SETTINGS)
        return kn_find_setting(demo, key, error);
    static const char *const keys_of[] = {
        [SCENE] = SCENE_KEYS, [VIEW] = VIEW_KEYS, [SWEEP] = SWEEP_KEYS};
    const char *keys = keys_of[section];
    const int index = kn_list_find(keys, key);
    if (index < 0)
        kn_set_error(error, "[%s] has no key '%.60s'; %s", kn_list_item(SECTIONS, section).text,
                     key, kn_advice(keys, key, "").text);
    return index;
}

/* For a key that has just failed: if it belongs under another heading, say that instead. */
static bool explain_if_misplaced(const KnDemo *demo, const char *key, Error *error)
{
    /* The last that fits is named, so a demo's own setting wins over a newer key of its name. */
    static const int sections[] = {SCENE, VIEW, SETTINGS};
    Error ignored;
    for (int i = 0; i < KN_COUNT(sections); i++)
        if (find_key(demo, sections[i], key, &ignored) >= 0)
            kn_set_error(error, "'%s' belongs under the heading [%s]", key,
                         kn_list_item(SECTIONS, sections[i]).text);
    return false;
}

static bool read_value(Reading *reading, int section, int key, const IniEntry *entry, Error *error)
{
    const KnDemo *demo = reading->scene->demo;
    if (section == SCENE)
        return read_scene_key(reading->scene, key, entry->value, error);
    if (section == SWEEP)
        return kn_read_sweep_key(&reading->sweep, reading->scene, key, entry, error);
    const char *value = kn_ini_uncomment(entry->value);
    if (section == VIEW)
        return kn_read_view(demo, &reading->scene->view, entry->key, value, error);
    reading->given.has[key] = true;
    return kn_read_setting(demo, key, value, &reading->given.value[key], error);
}

static bool read_entry(void *user, const IniEntry *entry, Error *error)
{
    Reading *reading = user;
    const KnDemo *demo = reading->scene->demo;
    const int section = kn_list_find(SECTIONS, entry->section);
    if (!entry->key)
        return section >= 0 || KN_FAIL(error, "there is no section [%.60s]; %s", entry->section,
                                       kn_advice(SECTIONS, entry->section, "").text);
    if (section < 0) {
        kn_set_error(error, "'%.60s' needs a heading above it, such as [settings]", entry->key);
        return explain_if_misplaced(demo, entry->key, error);
    }
    if (section == INPUT)
        return read_event(reading->scene, entry, error) ||
               explain_if_misplaced(demo, entry->key, error);

    const int key = find_key(demo, section, entry->key, error);
    Error ignored;
    if (key < 0 && section == SWEEP && kn_find_setting(demo, entry->key, &ignored) >= 0)
        return KN_FAIL(error,
                       "a sweep is written as two lines, 'setting = %s' and 'values = %.60s'",
                       entry->key, entry->value);
    if (key < 0 && section == SCENE && kn_same_name(entry->key, "time"))
        kn_set_error(error, "a scene gives its length as 'steps', which is the time divided by dt");
    if (key < 0)
        return explain_if_misplaced(demo, entry->key, error);
    const bool may_repeat = section == SWEEP && key == SWEPT_VALUES;
    if (reading->seen[section][key] && !may_repeat)
        return KN_FAIL(error, "'%s' was already given on line %ld; keep one of them", entry->key,
                       reading->seen[section][key]);
    reading->seen[section][key] = entry->line;
    return read_value(reading, section, key, entry, error) || KN_FAIL_AT(error, "%s", entry->key);
}

/* Events at one step keep the order that they have in the file. */
static void sort_events(Scene *scene)
{
    double *steps = kn_allocate(scene->event_count, sizeof *steps);
    for (size_t i = 0; i < scene->event_count; i++)
        steps[i] = (double)scene->events[i].step;
    kn_sort_by_keys(scene->events, scene->event_count, sizeof *scene->events, steps);
    free(steps);
}

bool kn_scene_read(Scene *scene, const char *text, size_t size, const char *source, Error *error)
{
    Reading reading = {.scene = scene};
    kn_ini_read(text, size, source, MAX_LINE_CHARACTERS, check_origin, &reading, error);
    bool ok = !reading.is_foreign &&
              kn_ini_read(text, size, source, MAX_LINE_CHARACTERS, read_entry, &reading, error);
    if (ok) {
        kn_apply_given(scene->demo, scene->set, &reading.given);
        scene->has_seed = reading.given.has[KN_SEED];
        sort_events(scene);
        ok = kn_finish_sweep_section(&reading.sweep, scene, source, error);
    }
    free(reading.sweep.values.bytes);
    return ok;
}
