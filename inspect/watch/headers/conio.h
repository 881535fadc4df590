/* The console of DOS and Windows. Nobody is at it, so "press any key" goes straight on. */
#include <stdio.h>

#define getch() '\r'
#define _getch() '\r'
#define getche() '\r'
#define _getche() '\r'
#define kbhit() 0
#define _kbhit() 0
#define clrscr() ((void)0)
