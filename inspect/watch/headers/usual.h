/* On Windows, <iostream> and GLUT's header bring these along, and programs lean on that. */
#include <float.h>
#include <limits.h>
#include <math.h>
#include <time.h>

#include "windows.h"

#ifdef __cplusplus
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>

namespace std
{
using ::sqrtf, ::powf, ::fabsf, ::sinf, ::cosf, ::tanf, ::atan2f, ::floorf, ::fmodf;
}
#endif
