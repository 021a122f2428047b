#include "core/numeric/parallel.h"

#include <sched.h>

namespace oddscope {

int usableCores()
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

} // namespace oddscope
