#include "demo.h"

int main(int argc, char **argv)
{
    const KnWorld *w = open_demo(argc, argv);
    serve(step);
    printf("%g\n", kn_kinetic_energy(w));
    return 0;
}
