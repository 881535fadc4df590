#include "app/menus.h"

#include "sim/row.h"
#include "sim/units.h"

static Mark switched(bool is_on)
{
    return is_on ? SWITCHED_ON : SWITCHED_OFF;
}

/* Returns the new entry, with its key if it has one. */
static MenuEntry *add(Player *player, const char *text, Command command, Mark mark)
{
    Menu *menu = &player->live.menu;
    if (menu->count < MAX_MENU_ENTRIES)
        menu->count++;
    MenuEntry *entry = &menu->entry[menu->count - 1];
    *entry = (MenuEntry){.command = command, .mark = mark};
    snprintf(entry->text, sizeof entry->text, "%s", text);
    Binding binding;
    if (command.action == PICK && command.which < 9 &&
        kn_own_key(player->app->demo, '1' + command.which) < 0)
        snprintf(entry->key, sizeof entry->key, "%d", command.which + 1);
    else if (command.action != PICK && kn_binding_of(player->app->demo, command, &binding))
        snprintf(entry->key, sizeof entry->key, "%s",
                 kn_free_keys_label(player->app->demo, &binding).text);
    return entry;
}

/* Adds those of the commands that this demo has a key for, in the words of that key. */
static void add_group(Player *player, const Command *commands)
{
    bool is_first = true;
    for (; commands->action != NO_ACTION; commands++) {
        Binding binding;
        if (!kn_binding_of(player->app->demo, *commands, &binding))
            continue;
        const Mark mark = commands->action == OPEN_MENU ? LEADS_ON : NO_MARK;
        const bool is_play = commands->action == PAUSE && player->live.paused;
        add(player, is_play ? "play" : binding.does, *commands, mark)->starts_group = is_first;
        is_first = false;
    }
}

static void fill_main(Player *player)
{
    static const Command lists[] = {{OPEN_MENU, LESSON_MENU},
                                    {OPEN_MENU, OVERLAY_MENU},
                                    {OPEN_MENU, PLOT_MENU},
                                    {OPEN_MENU, LOOK_MENU},
                                    {0}};
    static const Command time[] = {{PAUSE, 0},  {STEP_BACK, 0}, {STEP_FORWARD, 0}, {SLOWER, 0},
                                   {FASTER, 0}, {RESTART, 0},   {RESET, 0},        {0}};
    static const Command settings[] = {
        {TOGGLE_OVERLAY, PANEL}, {NEXT_INTEGRATOR, 0}, {TOGGLE_CLASSIC, 0}, {0}};
    static const Command window[] = {
        {SCREENSHOT, 0}, {TOGGLE_TOOLBAR, 0}, {TOGGLE_OVERLAY, HELP}, {QUIT, 0}, {0}};
    const KnSetting first = kn_setting(player->app->demo, 0);
    add_group(player, lists);
    add_group(player, time);
    add_group(player, settings);
    if (first.choices)
        add(player, first.name, (Command){OPEN_MENU, CHOICE_MENU}, LEADS_ON);
    add_group(player, window);
}

static void fill_lessons(Player *player)
{
    for (int place = 0; place < player->syllabus.count; place++)
        add(player, player->syllabus.lesson[place].title, (Command){OPEN_LESSON, place},
            place == player->lesson ? SWITCHED_ON : NO_MARK);
    add(player, "no lesson: the demo's defaults", (Command){RESET, 0}, NO_MARK)->starts_group =
        true;
}

static void fill_choices(Player *player)
{
    const KnWorld *w = player->app->timeline.run.world;
    const char *choices = kn_setting(w->demo, 0).choices;
    player->live.menu.title = kn_setting_label(w->demo, 0);
    for (int n = 0; n < kn_list_count(choices); n++)
        add(player, kn_list_item(choices, n).text, (Command){PICK, n},
            n == kn_choice(w, 0) ? SWITCHED_ON : NO_MARK);
}

static void fill_overlays(Player *player)
{
    const View *view = &player->app->timeline.scene.view;
    for (int overlay = 0; overlay < PANEL; overlay++) { /* the rest have buttons of their own */
        Binding binding;
        if (kn_binding_of(player->app->demo, (Command){TOGGLE_OVERLAY, overlay}, &binding))
            add(player, binding.does, binding.command, switched(kn_shows(view, (Overlay)overlay)))
                ->keeps_menu_open = true;
    }
}

/* In a sweep, the setting takes the place of time. */
static Name name_of_x_axis(const Scene *scene, int column)
{
    if (column == T_COLUMN && scene->sweep.count > 0)
        return kn_setting_label(scene->demo, scene->sweep.slot);
    return kn_column_label(scene->demo, column);
}

static void fill_plot(Player *player)
{
    const Scene *scene = &player->app->timeline.scene;
    char against[96];
    snprintf(against, sizeof against, "against %s",
             name_of_x_axis(scene, scene->view.plot_against).text);
    add(player, against, (Command){OPEN_MENU, AGAINST_MENU}, LEADS_ON);
    add(player, "plot nothing", (Command){PLOT_NOTHING, 0}, NO_MARK);
    for (int column = FIRST_BODY_COLUMN; column < kn_column_count(scene->demo); column++) {
        MenuEntry *entry =
            add(player, kn_column_label(scene->demo, column).text, (Command){TOGGLE_PLOT, column},
                switched(kn_is_plotted(&scene->view, column)));
        entry->keeps_menu_open = true;
        entry->starts_group = column == FIRST_BODY_COLUMN;
    }
}

static void fill_against(Player *player)
{
    const Scene *scene = &player->app->timeline.scene;
    for (int column = T_COLUMN; column < kn_column_count(scene->demo); column++)
        add(player, name_of_x_axis(scene, column).text, (Command){PLOT_AGAINST, column},
            column == scene->view.plot_against ? SWITCHED_ON : NO_MARK);
}

static void fill_look(Player *player)
{
    static const char *const names[THEME_COUNT] = {"the demo's own colours", "light", "dark"};
    const View *view = &player->app->timeline.scene.view;
    Menu *menu = &player->live.menu;
    for (int theme = 0; theme < THEME_COUNT; theme++)
        add(player, names[theme], (Command){SET_THEME, theme},
            theme == (int)view->theme ? SWITCHED_ON : NO_MARK);
    add_group(player, (const Command[]){{LARGER_TEXT, 0}, {SMALLER_TEXT, 0}, {0}});
    for (int i = 0; i < menu->count; i++)
        menu->entry[i].keeps_menu_open = true;
    add_group(player, (const Command[]){{FULL_SCREEN, 0}, {0}});
}

void kn_fill_menu(Player *player)
{
    static const struct {
        Name title;
        void (*fill)(Player *player);
    } menus[] = {
        [MAIN_MENU] = {{""}, fill_main},
        [LESSON_MENU] = {{"lessons"}, fill_lessons},
        [CHOICE_MENU] = {{""}, fill_choices},
        [OVERLAY_MENU] = {{"overlays"}, fill_overlays},
        [PLOT_MENU] = {{"plot up to four"}, fill_plot},
        [AGAINST_MENU] = {{"plot against"}, fill_against},
        [LOOK_MENU] = {{"theme and text size"}, fill_look},
    };
    Menu *menu = &player->live.menu;
    menu->count = 0;
    menu->title = menus[menu->kind].title;
    if (menus[menu->kind].fill)
        menus[menu->kind].fill(player);
}
