/* What the window needs to know of the console. */
#ifndef KN_WINDOWS_CONSOLE_H
#define KN_WINDOWS_CONSOLE_H

/* After a double click: closes the console, and makes the program's own folder the current one. */
void kn_close_own_console(void);

/* Gives the console its old code page back. This also happens at exit. */
void kn_restore_console(void);

#endif
