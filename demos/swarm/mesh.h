/* The same sums as direct.h, nearly, from a grid and Fourier transforms. */
#ifndef SWARM_MESH_H
#define SWARM_MESH_H

#include <kinema.h>

typedef struct Mesh Mesh;

Mesh *mesh_new(int count);
void mesh_free(Mesh *mesh);
void mesh_pull(Mesh *mesh, const KnBody *bodies, double clamp, KnVec *pull);
double mesh_potential(Mesh *mesh, const KnBody *bodies, double clamp);

#endif
