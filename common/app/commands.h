/* Carrying out what a key, a button or a menu asks for. */
#ifndef KN_COMMANDS_H
#define KN_COMMANDS_H

#include "app/player.h"

void kn_perform(Player *player, Command command);

/* How many of these are open: a menu, the help, the panel, full screen. Esc closes one. */
int kn_count_open(const Player *player);

#endif
