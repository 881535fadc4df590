/* What the keys and the pointer do. Positions are in pixels. */
#ifndef KN_CONTROLS_H
#define KN_CONTROLS_H

#include "app/player.h"

void kn_key_down(Player *player, int key);
void kn_key_up(Player *player, int key);

/* What a key is bound to, whatever else has the keyboard: for the menu. */
void kn_command(Player *player, int key);

void kn_pointer_down(Player *player, KnVec pixel);
void kn_pointer_move(Player *player, KnVec pixel);
void kn_pointer_up(Player *player, KnVec pixel);

/* A positive number of notches zooms in, or scrolls the panel up. */
void kn_wheel(Player *player, KnVec pixel, int notches);

#endif
