#include "platform/windows_keys.h"

#include <ctype.h>

#include "platform/system.h"

static MissedInput queue[MAX_WAITING_KEYS];
static unsigned added, taken;

static void add(MissedInput input)
{
    if (added - taken < MAX_WAITING_KEYS)
        queue[added++ % MAX_WAITING_KEYS] = input;
}

MissedInput kn_next_missed_input(void)
{
    return taken != added ? queue[taken++ % MAX_WAITING_KEYS]
                          : (MissedInput){.kind = NOTHING_MISSED};
}

static bool is_down(int key)
{
    return GetKeyState(key) < 0;
}

/* 0 unless the layout has no Latin letters, and this key gives something that GLUT cannot name. */
static int key_by_position(WPARAM key, LPARAM details)
{
    const int american = kn_american_key(LOBYTE(HIWORD(details)));
    const bool is_extra = HIWORD(details) & KF_EXTENDED; /* such as the / of the number pad */
    if (!american || is_extra || VkKeyScanW(L'a') != -1)
        return 0;
    return isalpha(american) || MapVirtualKeyW((UINT)key, MAPVK_VK_TO_CHAR) >= 128 ? american : 0;
}

char kn_character_of_key(WPARAM key, LPARAM details)
{
    const int by_position = key_by_position(key, details);
    const UINT character = MapVirtualKeyW((UINT)key, MAPVK_VK_TO_CHAR);
    if (is_down(VK_CONTROL) || (!by_position && character >= 128))
        return 0;
    return (char)(by_position ? by_position : tolower((int)character));
}

/* GLUT would pass on each byte of a letter such as é. And it takes AltGr for Ctrl and Alt. */
static bool take_character(WPARAM character, LPARAM details)
{
    const UINT key = MapVirtualKeyW(LOBYTE(HIWORD(details)), MAPVK_VSC_TO_VK);
    const bool is_extra = HIWORD(details) & KF_EXTENDED;
    if (character >= 128 || (!is_extra && key_by_position(key, details)))
        return true;
    if (!is_down(VK_CONTROL) || !is_down(VK_MENU))
        return false;
    add((MissedInput){KEY_PRESSED, tolower((int)character)});
    add((MissedInput){KEY_RELEASED, tolower((int)character)});
    return true;
}

bool kn_take_key_message(UINT kind, WPARAM key, LPARAM details)
{
    if (kind == WM_KILLFOCUS)
        add((MissedInput){.kind = FOCUS_LOST});
    if (kind == WM_CHAR)
        return take_character(key, details);
    const int american = kind == WM_KEYDOWN || kind == WM_KEYUP ? key_by_position(key, details) : 0;
    if (american && kind == WM_KEYUP)
        add((MissedInput){KEY_RELEASED, american});
    else if (american && !is_down(VK_CONTROL))
        add((MissedInput){KEY_PRESSED, american});
    return american != 0;
}
