/* Other encodings, by way of Windows' own UTF-16. */
#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

char *kn_decode(Encoding from, char *bytes, size_t size, char *out)
{
    const int count = (int)(from == WINDOWS_1252 ? size : size / 2);
    WCHAR *wide = kn_allocate((size_t)count + 1, sizeof *wide);
    if (from == WINDOWS_1252)
        MultiByteToWideChar(1252, 0, bytes, count, wide, count);
    else if (from == UTF16_BIG_ENDIAN)
        _swab(bytes, (char *)wide, 2 * count);
    else
        memcpy(wide, bytes, (size_t)count * sizeof *wide);
    out += WideCharToMultiByte(CP_UTF8, 0, wide, count, out, 3 * count, NULL, NULL);
    free(wide);
    return out;
}
