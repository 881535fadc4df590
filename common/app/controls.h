/* What the keys and the pointer do. Positions are in pixels. */
#ifndef KN_CONTROLS_H
#define KN_CONTROLS_H

#include "app/player.h"

void kn_key_down(Player *player, int key);
void kn_key_up(Player *player, int key);

/* The key is still down, and the keyboard has sent it again. */
void kn_key_repeat(Player *player, int key);

/* What a key is bound to, whatever else has the keyboard. */
void kn_command(Player *player, int key);

void kn_pointer_down(Player *player, KnVec pixel);
void kn_pointer_move(Player *player, KnVec pixel);
void kn_pointer_up(Player *player, KnVec pixel);
void kn_pointer_leave(Player *player);
void kn_pointer_return(Player *player);
void kn_right_button_down(Player *player, KnVec pixel);
void kn_right_button_up(Player *player, KnVec pixel);

/* The window has lost the focus, and will not hear of what is released. */
void kn_let_go(Player *player);

/* A positive number of notches zooms in, or scrolls a menu or the panel up. */
void kn_wheel(Player *player, KnVec pixel, int notches);

#endif
