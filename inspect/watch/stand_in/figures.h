/* Cuts what the program draws into figures. */
#ifndef KN_STAND_IN_FIGURES_H
#define KN_STAND_IN_FIGURES_H

#include "watch/space.h"

void kn_begin_figure(unsigned mode, uint64_t site);
void kn_add_vertex(Point vertex);
void kn_end_figure(void);

void kn_add_solid(Point centre, Point half, bool is_round, uint64_t site);
void kn_set_darkness(bool is_dark);

/* A figure may go on in the next glBegin, so it is held back until this is called. */
void kn_complete_figure(void);

#endif
