#include "../../plain_sum.h"
#include "demo.h"

int main(int argc, char **argv)
{
    const KnWorld *w = open_demo(argc, argv);
    const double error = force_error(w, w->count > 100000 ? 500 : 2000);
    serve(step);
    printf("force error %.0e\n", error);
    return 0;
}
