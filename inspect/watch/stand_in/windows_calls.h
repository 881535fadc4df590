/* What the functions of Windows need from the rest of the stand-in. */
#ifndef KN_WINDOWS_CALLS_H
#define KN_WINDOWS_CALLS_H

#include <stdbool.h>

/* Whether the script holds down the key that Windows gives this number. */
bool kn_windows_key_is_down(int key);

#endif
