/* The descriptor as JSON, from which the page makes its controls and the gallery its cards. */
#include "engine.h"
#include "host.h"
#include "sim/demo.h"
#include "sim/descriptor_check.h"
#include "sim/row.h"
#include "sim/units.h"

static void tell_settings(const KnDemo *demo)
{
    kn_reply_open_list("settings");
    for (int slot = -1; kn_next_setting(demo, &slot);) {
        const KnSetting setting = kn_setting(demo, slot);
        kn_reply_open_object(NULL);
        kn_reply_number("slot", slot);
        kn_reply_text("name", setting.name);
        kn_reply_text("unit", setting.unit);
        kn_reply_text("help", setting.help);
        kn_reply_text("choices", setting.choices);
        kn_reply_switch("own", slot < KN_MAX_SETTINGS);
        kn_reply_close_object();
    }
    kn_reply_close_list();
}

static void tell_keys(const KnDemo *demo)
{
    KeyHelp lines[MAX_KEY_LINES];
    const int count = kn_list_keys(demo, lines);
    kn_reply_open_list("keys");
    for (int i = 0; i < count; i++) {
        if (!kn_works_in_page(lines[i].command))
            continue;
        kn_reply_open_object(NULL);
        kn_reply_text("label", lines[i].label.text);
        kn_reply_text("does", lines[i].does);
        kn_reply_text("own", i < kn_key_count(demo) ? demo->keys[i].name : "");
        kn_reply_close_object();
    }
    kn_reply_close_list();
}

static void tell_choice(int number, const char *label)
{
    kn_reply_open_object(NULL);
    kn_reply_number("number", number);
    kn_reply_text("label", label);
    kn_reply_close_object();
}

static void tell_columns(const KnDemo *demo, int first, int end)
{
    for (int column = first; column < end; column++)
        tell_choice(column, kn_column_label(demo, column).text);
}

static void tell_overlays_and_columns(const KnDemo *demo)
{
    kn_reply_open_list("overlays");
    for (int overlay = 0; overlay < OVERLAY_COUNT; overlay++) {
        Binding binding;
        if (kn_binding_of(demo, (Command){TOGGLE_OVERLAY, overlay}, &binding) &&
            kn_works_in_page(binding.command))
            tell_choice(overlay, binding.does);
    }
    kn_reply_close_list();
    kn_reply_open_list("columns");
    /* The bodies come last, since twelve of them would bury the energies and the readouts. */
    tell_columns(demo, T_COLUMN, FIRST_BODY_COLUMN);
    tell_columns(demo, kn_kinetic_column(demo), kn_column_count(demo));
    tell_columns(demo, FIRST_BODY_COLUMN, kn_kinetic_column(demo));
    kn_reply_close_list();
}

static void tell_lessons(const KnDemo *demo)
{
    Syllabus syllabus;
    kn_read_syllabus(demo, &syllabus);
    kn_reply_open_list("lessons");
    for (int place = 0; place < syllabus.count; place++) {
        kn_reply_open_object(NULL);
        kn_reply_text("name", demo->lessons[syllabus.lesson[place].index].name);
        kn_reply_text("title", syllabus.lesson[place].title);
        kn_reply_close_object();
    }
    kn_reply_close_list();
}

/* Like main(), this is the one place that names kn_demo. */
static bool take_demo(Error *error)
{
    KnDemo *demo = &kn_host.demo;
    *demo = kn_demo;
    if (!demo->lessons)
        demo->lessons = kn_built_in_lessons;
    if (!demo->name)
        return KN_FAIL(error, "kn_demo needs a .name");
    kn_set_program_name(demo->name);
    kn_host.app.demo = demo;
    kn_host.app.outputs.message_stream = stdout;
    kn_host.app.painter.canvas = kn_canvas_new();
    return kn_check_descriptor(demo, error) || KN_FAIL_AT(error, "a mistake in kn_demo");
}

const Reply *kn_page_describe(void)
{
    Error error;
    if (!take_demo(&error))
        return kn_reply_error(&error);
    const KnDemo *demo = &kn_host.demo;
    kn_reply_begin();
    kn_reply_text("name", demo->name);
    kn_reply_text("about", demo->about);
    kn_reply_text("mouse", demo->mouse);
    kn_reply_number("speed", kn_default_speed(demo));
    tell_settings(demo);
    tell_keys(demo);
    tell_overlays_and_columns(demo);
    tell_lessons(demo);
    return kn_reply_end();
}
