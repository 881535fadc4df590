/* cmocka, with what it needs before it, and a comparison of doubles. */
#ifndef KN_UNIT_H
#define KN_UNIT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

static inline void check_near(double value, double wanted, double within, int line)
{
    if (!(fabs(value - wanted) <= within))
        fail_msg("line %d: %.17g is not within %g of %.17g", line, value, within, wanted);
}

#define assert_near(value, wanted, within) check_near(value, wanted, within, __LINE__)

#endif
