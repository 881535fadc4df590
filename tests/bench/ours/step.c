#include "demo.h"

int main(int argc, char **argv)
{
    open_demo(argc, argv);
    serve(step);
    return 0;
}
