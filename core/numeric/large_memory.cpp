#include "core/numeric/large_memory.h"

#include <sys/mman.h>

namespace oddscope {

void adviseHugePages(void* start, std::size_t bytes)
{
    constexpr std::size_t hugePage = 2U << 20U;
    if (std::align(hugePage, hugePage, start, bytes) != nullptr) {
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
}

} // namespace oddscope
