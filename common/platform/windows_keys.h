/* The keys that freeglut gets wrong on Windows. */
#ifndef KN_WINDOWS_KEYS_H
#define KN_WINDOWS_KEYS_H

#include <stdbool.h>
#include <windows.h>

/* Queues what a message means, for kn_next_missed_input. True if GLUT must not see it as well. */
bool kn_take_key_message(UINT kind, WPARAM key, LPARAM details);

/* The character of a WM_KEYDOWN, in lower case, or 0. */
char kn_character_of_key(WPARAM key, LPARAM details);

#endif
