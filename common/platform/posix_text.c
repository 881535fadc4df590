/* Other encodings, by iconv. */
#include "platform/platform.h"

#include <iconv.h>

char *kn_decode(Encoding from, char *bytes, size_t size, char *out)
{
    static const char *const names[] = {[WINDOWS_1252] = "CP1252",
                                        [UTF16_LITTLE_ENDIAN] = "UTF-16LE",
                                        [UTF16_BIG_ENDIAN] = "UTF-16BE"};
    iconv_t converter = iconv_open("UTF-8", names[from]);
    if ((intptr_t)converter == -1)
        return NULL;
    const size_t unit = from == WINDOWS_1252 ? 1 : 2; /* the fewest bytes that a character takes */
    size_t room = 3 * (size / unit);
    while (iconv(converter, &bytes, &size, &out, &room) == (size_t)-1 && size >= unit) {
        *out++ = '?'; /* iconv stopped at something that is no character, so step over it */
        room--;
        bytes += unit;
        size -= unit;
    }
    iconv_close(converter);
    return out;
}
