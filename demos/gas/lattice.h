/* A start for the gas. */
#ifndef GAS_LATTICE_H
#define GAS_LATTICE_H

#include <kinema.h>

/* Puts discs of diameter 1 in a square box, on the lattice that keeps them farthest apart. */
void gas_place_apart(KnBody *discs, int count, double side);

#endif
