/* The same sums as direct.h, nearly, from a grid and Fourier transforms. */
#ifndef SWARM_MESH_H
#define SWARM_MESH_H

#include "particles.h"

typedef struct Mesh Mesh;

Mesh *mesh_new(int count);
void mesh_free(Mesh *mesh);
void mesh_pull(Mesh *mesh, Particles particles, double clamp, KnVec *pull);
double mesh_potential(Mesh *mesh, Particles particles, double clamp);

#endif
