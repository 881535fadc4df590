/* A list of commands that lies over the picture. GLUT's own menus do not scroll, know only ASCII,
 * and take no notice of the size of the text. */
#ifndef KN_MENU_H
#define KN_MENU_H

#include "ui/targets.h"

enum { MAX_MENU_ENTRIES = 300 };

typedef enum Mark { NO_MARK, SWITCHED_OFF, SWITCHED_ON, LEADS_ON } Mark;

typedef struct MenuEntry {
    char text[160];
    char key[16]; /* the key that does the same, if one does */
    Command command;
    Mark mark;
    bool keeps_menu_open;
    bool starts_group;
} MenuEntry;

/* Zero is a closed menu. */
typedef struct Menu {
    MenuKind kind;
    KnVec corner; /* where its top left would like to be, in pixels */
    int scroll;   /* entries out of sight above */
    int selected; /* by the arrow keys, or -1 */
    /* Pixels in one point, when it was first drawn. It keeps that size, so that no entry moves
     * under the pointer. Until then this is 0, and the targets are those of the menu before. */
    double unit;
    Name title;
    int count;
    MenuEntry entry[MAX_MENU_ENTRIES];
} Menu;

/* Draws in pixels. It scrolls the menu to keep the selected entry in sight. */
void kn_draw_menu(KnCanvas *c, Menu *menu, Targets *targets);

#endif
