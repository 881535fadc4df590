#include "host.h"

#include "engine.h"

Host kn_host = {.stage_width = 800, .stage_height = 600, .density = 1};

void kn_view_for_stage(void)
{
    View *view = &kn_host.app.timeline.scene.view;
    view->width = kn_host.stage_width;
    view->height = kn_host.stage_height;
    view->page_density = kn_host.density;
    view->page_is_small = kn_host.is_small;
}

void kn_view_for_saving(void)
{
    View *view = &kn_host.app.timeline.scene.view;
    view->width = kn_host.scene_width;
    view->height = kn_host.scene_height;
    view->page_density = 0;
    view->page_is_small = false;
}

void kn_page_resize(int width, int height, double density, bool is_small, bool prefers_dark)
{
    kn_host.stage_width = (int)kn_clamp(width, SMALLEST_SIDE, LARGEST_SIDE);
    kn_host.stage_height = (int)kn_clamp(height, SMALLEST_SIDE, LARGEST_SIDE);
    kn_host.density = density;
    kn_host.is_small = is_small;
    kn_host.prefers_dark = prefers_dark;
    kn_host.player.redraw = true;
    kn_view_for_stage();
}

int64_t kn_intended_step(void)
{
    return kn_host.goal >= 0 ? kn_host.goal : kn_host.app.timeline.run.world->step;
}

void kn_browser_settings(const KnDemo *demo, double set[KN_SLOTS])
{
    GivenSettings given;
    Error checked_with_descriptor;
    kn_default_settings(demo, set);
    kn_read_given(demo, demo->in_browser, &given, &checked_with_descriptor);
    kn_apply_given(demo, set, &given);
}

bool kn_works_in_page(Command command)
{
    switch (command.action) {
    case TOGGLE_OVERLAY:
        return command.which != PANEL && command.which != HELP;
    case OPEN_MENU:
    case TOGGLE_TOOLBAR:
    case SCREENSHOT:
    case FULL_SCREEN:
    case CLOSE:
    case QUIT:
        return false;
    default:
        return true;
    }
}
