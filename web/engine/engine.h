/* All that a page can ask of a demo. This does for a browser what app/window.c does for GLUT: it
 * brings the player the clock, the keys and the pointer. web/page/protocol.ts has the same list,
 * with the shape of each reply. Positions are in the screen's own pixels. */
#ifndef KN_ENGINE_H
#define KN_ENGINE_H

#include "reply.h"

/* ---- Starting --------------------------------------------------------------------------- */

/* Checks the descriptor, and tells its settings, keys and lessons. This comes first. */
EXPORT(describe) const Reply *kn_page_describe(void);

/* Opens the text of a scene, with some flags laid over it, one to a line. If `name` is empty there
 * is no text. With `plays_on`, it passes through the scene's pause. A refusal changes nothing. */
EXPORT(open)
const Reply *kn_page_open(char *flags, const char *text, size_t size, const char *name,
                          bool plays_on);

/* ---- Playing ---------------------------------------------------------------------------- */

EXPORT(resize)
void kn_page_resize(int width, int height, double density, bool is_small, bool prefers_dark);

/* Moves on by some real seconds. Tells the state, with a picture if there is a new one. */
EXPORT(frame) const Reply *kn_page_frame(double seconds);

/* `kind` is "down", "move", "up" or "leave". */
EXPORT(pointer) void kn_page_pointer(const char *kind, double x, double y);

/* `kind` is "down", "repeat" or "up". `key` is a character, or a code from ui/keys.h. */
EXPORT(key) void kn_page_key(const char *kind, int key);

/* The page has lost the focus, and will not hear of what is released. */
EXPORT(letGo) void kn_page_let_go(void);

/* Pauses, but lets a scene reach the step that it opens at. */
EXPORT(hold) void kn_page_hold(void);

EXPORT(command) void kn_page_command(const char *name, int which);
EXPORT(seek) void kn_page_seek(double step);
EXPORT(zoom) void kn_page_zoom(double factor);

/* Three ways to change a setting: as text, to a place from 0 to 1, and a notch up or down. */
EXPORT(set) const Reply *kn_page_set(int slot, const char *text);
EXPORT(slide) void kn_page_slide(int slot, double place);
EXPORT(nudge) void kn_page_nudge(int slot, int way);

/* ---- Saving ----------------------------------------------------------------------------- */

/* The flags that start with the present settings and view. */
EXPORT(address) const Reply *kn_page_address(void);

/* As --record, --screenshot and --csv. A `paused` recording opens at the present step. */
EXPORT(recording) const Reply *kn_page_recording(bool paused);
EXPORT(screenshot) const Reply *kn_page_screenshot(void);
EXPORT(table) const Reply *kn_page_table(void);

/* For the benchmark: steps a run of its own, which keeps no trail and no past. */
EXPORT(advance) const Reply *kn_page_advance(int steps);

#endif
