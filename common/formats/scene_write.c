#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "formats/scene_file.h"
#include "formats/sweep_text.h"
#include "sim/row.h"
#include "sim/settings.h"

/* Reading takes off one pair of quotes, so text that has its own gets another. */
static void write_prose(Buffer *out, const char *key, const char *text)
{
    char copy[4 * MAX_LINE_CHARACTERS];
    snprintf(copy, sizeof copy, "%s", text);
    const char *quote = strcmp(kn_unquote(copy), text) == 0 ? "" : "\"";
    /* The spaces round the = must not push a line past the limit. */
    const bool is_long = kn_character_count(text) > MAX_LINE_CHARACTERS - 12;
    if (*text)
        kn_buffer_print(out, "%s%s%s%s%s\n", key, is_long ? "=" : " = ", quote, text, quote);
}

static void write_view(Buffer *out, const View *view)
{
    kn_buffer_print(out, "\n[view]\nsize = %dx%d\nshow =", view->width, view->height);
    int shown = 0;
    for (int i = 0; i < OVERLAY_COUNT; i++)
        if (view->show[i])
            kn_buffer_print(out, "%s %s", shown++ ? "," : "", kn_list_item(OVERLAY_NAMES, i).text);
    kn_buffer_print(out, "%s\nbare = %s\nzoom = %s\ntext-scale = %s\n", shown ? "" : " none",
                    view->bare ? "on" : "off", kn_exact_digits(view->zoom).text,
                    kn_exact_digits(view->text_scale).text);
    kn_buffer_print(out, "theme = %s\n", kn_list_item(THEME_NAMES, (int)view->theme).text);
}

static void write_plot(Buffer *out, const KnDemo *demo, const View *view)
{
    kn_buffer_print(out, "plot =%s", view->plot_count > 0 ? "" : " none");
    for (int i = 0; i < view->plot_count; i++)
        kn_buffer_print(out, "%s %s", i ? "," : "", kn_column_name(demo, view->plot[i]).text);
    kn_buffer_print(out, "\nplot-against = %s\nplot-time = %s\n",
                    kn_column_name(demo, view->plot_against).text,
                    kn_exact_digits(view->plot_time).text);
}

static void write_sweep(Buffer *out, const KnDemo *demo, const Sweep *sweep)
{
    kn_buffer_print(out, "\n[sweep]\nsetting = %s\n", kn_setting(demo, sweep->slot).name);
    kn_write_sweep_values(demo, sweep, out);
    int kept = 0;
    for (int slot = -1; kn_next_setting(demo, &slot);)
        if (sweep->keep[slot])
            kn_buffer_print(out, "%s%s", kept++ ? ", " : "keep = ", kn_setting(demo, slot).name);
    kn_buffer_print(out, "%sfollow = %d\nmatch = %s\n", kept ? "\n" : "", sweep->followed + 1,
                    kn_list_item(SWEEP_MATCHES, sweep->matches_steps).text);
    if (sweep->seconds > 0)
        kn_buffer_print(out, "time = %s\n", kn_exact_digits(sweep->seconds).text);
}

static void write_event(Buffer *out, const KnDemo *demo, const Event *event)
{
    kn_buffer_print(out, "%" PRId64 " = %s ", event->step,
                    kn_list_item(EVENT_NAMES, (int)event->kind).text);
    if (event->kind == SET)
        kn_buffer_print(out, "%s %s\n", kn_setting(demo, event->slot).name,
                        kn_setting_text(demo, event->slot, event->value).text);
    else if (event->kind == KEY_PRESS || event->kind == KEY_RELEASE)
        kn_buffer_print(out, "%s\n", demo->keys[event->slot].name);
    else
        kn_buffer_print(out, "%s %s\n", kn_exact_digits(event->pos.x).text,
                        kn_exact_digits(event->pos.y).text);
}

void kn_scene_write(const Scene *scene, Buffer *out)
{
    const KnDemo *demo = scene->demo;
    kn_buffer_print(out, "[scene]\nformat = %d\ndemo = %s\n", SCENE_FORMAT, demo->name);
    write_prose(out, "title", scene->title);
    write_prose(out, "note", scene->note);
    if (scene->order > 0)
        kn_buffer_print(out, "order = %d\n", scene->order);
    if (scene->steps >= 0)
        kn_buffer_print(out, "steps = %" PRId64 "\n", scene->steps);
    if (scene->paused)
        kn_buffer_print(out, "paused = on\n");

    kn_buffer_print(out, "\n[settings]\n");
    for (int slot = -1; kn_next_setting(demo, &slot);)
        kn_buffer_print(out, "%s = %s\n", kn_setting(demo, slot).name,
                        kn_setting_text(demo, slot, scene->set[slot]).text);
    write_view(out, &scene->view);
    write_plot(out, demo, &scene->view);
    if (scene->sweep.count > 0)
        write_sweep(out, demo, &scene->sweep);

    if (scene->event_count > 0)
        kn_buffer_print(out, "\n[input]\n");
    for (size_t i = 0; i < scene->event_count; i++)
        write_event(out, demo, &scene->events[i]);
}
