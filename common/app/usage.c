/* --help, from the same tables that the program runs on. */
#include <stdio.h>

#include "app/options.h"
#include "sim/row.h"
#include "sim/units.h"
#include "ui/keys.h"

static void print_entry(const char *prefix, const char *name, const char *after, const char *help)
{
    Name left = {""};
    kn_append(left.text, sizeof left.text, "%s%s %s", prefix, name, after ? after : "");
    printf("  %s%*s%s\n", left.text, (int)fmax(2, 26 - (double)kn_character_count(left.text)), "",
           help);
}

static void print_settings(const KnDemo *demo)
{
    puts("\nSettings, with their defaults and valid values:");
    for (int slot = -1; kn_next_setting(demo, &slot);) {
        const KnSetting s = kn_setting(demo, slot);
        const Name value = kn_setting_for_reader(demo, slot, s.value);
        char help[1024];
        snprintf(help, sizeof help, "%s (%s)", s.help, kn_setting_range(demo, slot).text);
        print_entry("--", s.name, value.text, help);
    }
}

static void print_columns(const KnDemo *demo)
{
    size_t line_length = 0;
    fputs("\nColumns, for --csv and --plot:\n ", stdout);
    for (int column = 0; column < kn_column_count(demo); column++) {
        const Name label = kn_column_label(demo, column);
        const bool starts_line = line_length > 70;
        printf("%s%s %s", column > 0 ? "," : "", starts_line ? "\n " : "", label.text);
        line_length = (starts_line ? 0 : line_length) + kn_character_count(label.text) + 2;
    }
    putchar('\n');
}

static void print_keys(const KnDemo *demo, bool overlays)
{
    KeyHelp lines[MAX_KEY_LINES];
    const int count = kn_list_keys(demo, lines);
    for (int i = 0; i < count; i++)
        if ((lines[i].command.action == TOGGLE_OVERLAY) == overlays)
            print_entry("", lines[i].label.text, NULL, lines[i].does);
}

void kn_print_help(const KnDemo *demo, const char *program)
{
    printf("Usage: %s [flags]\n   or: %s FILE [flags], which is short for --load FILE\n%s\n",
           program, program, demo->about ? demo->about : "A kinema demo.");
    print_settings(demo);

    puts("\nFlags:");
    for (int i = 0; i < FLAG_COUNT; i++) {
        const FlagInfo flag = kn_flag(demo, (Flag)i);
        if (flag.name)
            print_entry("--", flag.name, flag.argument, flag.help);
    }
    print_columns(demo);
    if (demo->mouse)
        printf("\nMouse:\n  %s\n", demo->mouse);

    puts("\nKeys (the toolbar and the right-click menu do the same):");
    print_keys(demo, false);
    puts("\nOverlays:");
    print_keys(demo, true);
    printf("\nExamples:\n"
           "  %s --time 10 --csv run.csv\n"
           "  %s --time 3 --screenshot shot.png\n"
           "  %s --compare shot.png --diff diff.png\n"
           "  %s --time 10 --sweep dt=0.01,0.02,0.04 --plot energy --screenshot sweep.png\n"
           "\nExit status: 0 success, 1 the pictures or numbers differ, 2 trouble.\n",
           program, program, program, program);
}
