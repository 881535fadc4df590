/* The shortest flags that start a run with the present settings and view. They name the lesson, if
 * one is open, and then only what differs from it. */
#include <string.h>

#include "base/number.h"
#include "engine.h"
#include "host.h"
#include "sim/aim.h"
#include "sim/row.h"

static void add_flag(const char *name, const char *value)
{
    kn_reply_open_list(NULL);
    kn_reply_text(NULL, name);
    kn_reply_text(NULL, value);
    kn_reply_close_list();
}

/* A choice may bring other values with it. Those need no flag, unless they were changed again. */
static void add_settings(const Timeline *timeline, const Scene *base)
{
    const KnDemo *demo = base->demo;
    GivenSettings given = {0};
    kn_settings_as_aimed(timeline->run.world, given.value);
    for (bool is_complete = false; !is_complete;) {
        double set[KN_SLOTS];
        memcpy(set, base->set, sizeof set);
        kn_apply_given(demo, set, &given);
        int missing = -1;
        for (int slot = -1; kn_next_setting(demo, &slot);)
            if (set[slot] != given.value[slot] && !kn_is_swept(&timeline->scene.sweep, slot) &&
                !given.has[slot] && (missing < 0 || slot == KN_CLASSIC))
                missing = slot;
        is_complete = missing < 0;
        if (!is_complete)
            given.has[missing] = true;
    }
    for (int slot = -1; kn_next_setting(demo, &slot);)
        if (given.has[slot])
            add_flag(kn_setting(demo, slot).name,
                     kn_setting_for_reader(demo, slot, given.value[slot]).text);
}

static bool is_same_sweep(const Sweep *a, const Sweep *b)
{
    if (a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++)
        if (a->slot != b->slot || a->value[i] != b->value[i])
            return false;
    return true;
}

void kn_reply_sweep(const char *key, const KnDemo *demo, const Sweep *sweep)
{
    if (sweep->count == 0) {
        kn_reply_text(key, "none");
        return;
    }
    Buffer text = {0};
    kn_buffer_print(&text, "%s=", kn_setting(demo, sweep->slot).name);
    if (sweep->is_range)
        kn_buffer_print(&text, "%s:%s:%d", kn_exact_digits(sweep->value[0]).text,
                        kn_exact_digits(sweep->value[sweep->count - 1]).text, sweep->count);
    for (int i = 0; i < sweep->count && !sweep->is_range; i++)
        kn_buffer_print(&text, "%s%s", i > 0 ? "," : "",
                        kn_setting_text(demo, sweep->slot, sweep->value[i]).text);
    kn_reply_text(key, text.bytes);
    free(text.bytes);
}

static void add_sweep(const KnDemo *demo, const Sweep *sweep)
{
    kn_reply_open_list(NULL);
    kn_reply_text(NULL, "sweep");
    kn_reply_sweep(NULL, demo, sweep);
    kn_reply_close_list();
}

/* A list as a flag has it: with commas, or "none". */
static void add_list(const char *name, char *items)
{
    kn_replace_all(items, '|', ',');
    add_flag(name, *items ? items : "none");
}

static void add_overlays(const View *view, const View *base)
{
    char names[sizeof OVERLAY_NAMES] = "";
    for (int i = 0; i < OVERLAY_COUNT; i++)
        if (view->show[i])
            kn_list_add(names, sizeof names, kn_list_item(OVERLAY_NAMES, i).text);
    if (memcmp(view->show, base->show, sizeof view->show) != 0)
        add_list("show", names);
}

static void add_plots(const KnDemo *demo, const View *view, const View *base)
{
    char names[MAX_PLOTTED * sizeof(Name)] = "";
    bool differs = view->plot_count != base->plot_count;
    for (int i = 0; i < view->plot_count; i++) {
        kn_list_add(names, sizeof names, kn_column_name(demo, view->plot[i]).text);
        differs = differs || view->plot[i] != base->plot[i];
    }
    if (differs)
        add_list("plot", names);
    if (view->plot_count > 0 && view->plot_against != base->plot_against)
        add_flag("plot-against", kn_column_name(demo, view->plot_against).text);
}

static void add_look(const View *view, const View *base)
{
    if (view->theme != base->theme)
        add_flag("theme", kn_list_item(THEME_NAMES, (int)view->theme).text);
    if (view->text_scale != base->text_scale)
        add_flag("text-scale", kn_exact_digits(view->text_scale).text);
    if (view->bare != base->bare)
        add_flag("bare", view->bare ? "on" : "off");
}

const Reply *kn_page_address(void)
{
    const Player *player = &kn_host.player;
    const Timeline *timeline = &kn_host.app.timeline;
    const Scene *scene = &timeline->scene;
    kn_reply_begin();
    kn_reply_open_list("flags");

    Scene base;
    kn_scene_init(&base, scene->demo);
    if (player->lesson >= 0) {
        const int index = player->syllabus.lesson[player->lesson].index;
        Error told_when_opened;
        kn_read_lesson(&base, index, &told_when_opened);
        add_flag("load", scene->demo->lessons[index].name);
    } else {
        kn_browser_settings(scene->demo, base.set);
    }
    add_settings(timeline, &base);
    if (!is_same_sweep(&scene->sweep, &base.sweep))
        add_sweep(scene->demo, &scene->sweep);
    add_overlays(&scene->view, &base.view);
    add_plots(scene->demo, &scene->view, &base.view);
    add_look(&scene->view, &base.view);
    kn_scene_free(&base);

    kn_reply_close_list();
    return kn_reply_end();
}
