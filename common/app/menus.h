/* What is in each menu. */
#ifndef KN_MENUS_H
#define KN_MENUS_H

#include "app/player.h"

/* Fills the open menu afresh, so that its marks are those of the present. */
void kn_fill_menu(Player *player);

#endif
