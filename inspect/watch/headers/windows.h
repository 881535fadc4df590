/* As much of Windows as GLUT programs use: sleeping, clocks, keys, sounds and message boxes. */
#ifndef KN_WINDOWS_H
#define KN_WINDOWS_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL, INT, LONG;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned DWORD, UINT;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef char TCHAR, *LPSTR;
typedef const char *LPCSTR;
typedef void *HANDLE, *HWND, *HINSTANCE;
typedef union LARGE_INTEGER {
    LONGLONG QuadPart;
} LARGE_INTEGER;

#define TRUE 1
#define FALSE 0
#define WINAPI
#define CALLBACK
#define TEXT(text) text
#define _T(text) text

/* ---- Time -------------------------------------------------------------------------------- */

#define Sleep kn_windows_sleep
#define GetTickCount64() ((ULONGLONG)kn_windows_microseconds() / 1000)
#define GetTickCount() ((DWORD)GetTickCount64())
#define timeGetTime() GetTickCount()
#define timeBeginPeriod(milliseconds) 0
#define timeEndPeriod(milliseconds) 0
#define QueryPerformanceFrequency(result) ((result)->QuadPart = 1000000, TRUE)
#define QueryPerformanceCounter(result) ((result)->QuadPart = kn_windows_microseconds(), TRUE)

/* ---- Keys -------------------------------------------------------------------------------- */

enum { VK_LBUTTON = 1, VK_RBUTTON, VK_RETURN = 13, VK_SHIFT = 16, VK_CONTROL, VK_ESCAPE = 27 };
enum { VK_SPACE = 32, VK_LEFT = 37, VK_UP, VK_RIGHT, VK_DOWN };
#define GetAsyncKeyState kn_windows_key_state
#define GetKeyState kn_windows_key_state

/* ---- These do nothing, so their flags need no names -------------------------------------- */

enum { IDOK = 1, IDCANCEL, IDYES = 6, IDNO };
#define MessageBox(...) IDOK
#define MessageBoxA(...) IDOK
#define MessageBoxW(...) IDOK
#define MessageBeep(...) TRUE
#define Beep(...) TRUE
#define PlaySound(...) TRUE
#define PlaySoundA(...) TRUE
#define PlaySoundW(...) TRUE
#define sndPlaySound(...) TRUE
#define mciSendString(...) 0
#define SetConsoleTitle(...) TRUE
#define SetConsoleTextAttribute(...) TRUE
#define GetStdHandle(...) NULL
#define GetConsoleWindow() NULL
#define ShowWindow(...) TRUE
#define ShowCursor(...) 0
#define FreeConsole() TRUE

/* ---- Small helpers ----------------------------------------------------------------------- */

#define ZeroMemory(start, size) memset(start, 0, size)
#define itoa _itoa

/* In C++, macros of these names would break the standard library's headers. */
#if defined(__cplusplus) && !defined(NOMINMAX)
template <class A, class B> auto min(const A &a, const B &b)
{
    return a < b ? a : b;
}

template <class A, class B> auto max(const A &a, const B &b)
{
    return a > b ? a : b;
}
#elif !defined(NOMINMAX)
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif

#endif
