/* The one demo that a page holds, and what the engine's files share. */
#ifndef KN_HOST_H
#define KN_HOST_H

#include "app/player.h"

typedef struct Host {
    KnDemo demo;
    App app;
    Player player;
    int64_t goal; /* the step that a scene opens at, until it is reached; or -1 */

    /* The stage is as large as the page makes it. What is saved keeps the scene's own size, so that
     * it is the same on every device. */
    int stage_width, stage_height;
    int scene_width, scene_height;
    double density;
    bool is_small, prefers_dark;
} Host;

extern Host kn_host;

/* Gives the scene's view the size of the stage, or its own size again. */
void kn_view_for_stage(void);
void kn_view_for_saving(void);

/* The step that the run is at, or that it is still on its way to. */
int64_t kn_intended_step(void);

/* The demo's defaults, with its `in_browser` settings laid over them. */
void kn_browser_settings(const KnDemo *demo, double set[KN_SLOTS]);

/* Adds a sweep to the reply as its flag has it: "angle=20:70:6", or "none". */
void kn_reply_sweep(const char *key, const KnDemo *demo, const Sweep *sweep);

/* Whether a key with this command works in a page, which has its own menus, panel and help. */
bool kn_works_in_page(Command command);

#endif
