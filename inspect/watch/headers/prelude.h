/* This comes before each of the learner's sources. It holds what Microsoft's compiler offers with
 * no header, or in its own stdio.h and string.h. It includes nothing, so it takes few names. */
#ifndef KN_PRELUDE_H
#define KN_PRELUDE_H

#define GL_GLEXT_PROTOTYPES 1

#ifdef __cplusplus
extern "C" {
#endif
/* These are in stand_in/windows_calls.c. */
void kn_windows_sleep(unsigned milliseconds);
long long kn_windows_microseconds(void);
int kn_windows_key_state(int key);
#ifdef __cplusplus
}
#endif

#define __cdecl
#define __stdcall
#define __int64 long long
#define _tmain main
#define _TCHAR char
#define errno_t int

#define scanf_s scanf
#define sscanf_s sscanf
#define fscanf_s fscanf
#define printf_s printf
#define fprintf_s fprintf
#define _snprintf snprintf
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == 0)
#define _sleep kn_windows_sleep

/* In C++, the size of an array may be left out. */
#ifdef __cplusplus
template <class... Values>
int sprintf_s(char *text, unsigned long size, const char *format, Values... values)
{
    return __builtin_snprintf(text, size, format, values...);
}

template <unsigned long size, class... Values>
int sprintf_s(char (&text)[size], const char *format, Values... values)
{
    return __builtin_snprintf(text, size, format, values...);
}

inline int strcpy_s(char *to, unsigned long size, const char *from)
{
    return sprintf_s(to, size, "%s", from) < 0;
}

template <unsigned long size> int strcpy_s(char (&to)[size], const char *from)
{
    return strcpy_s(to, size, from);
}
#else
#define sprintf_s snprintf
#define strcpy_s(to, size, from) snprintf(to, size, "%s", from)
#endif

#define _itoa(number, text, base) \
    (__builtin_sprintf(text, (base) == 16 ? "%x" : "%d", (int)(number)), (text))

#endif
