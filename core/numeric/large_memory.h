#pragma once

#include <memory>

namespace oddscope {

/// Asks for huge pages under memory that has not been written yet. Filling it then takes a fraction of the time.
void adviseHugePages(void* start, std::size_t bytes);

/// Uninitialised. Only what is written takes memory.
template <typename Value>
std::shared_ptr<Value> allocateLarge(std::size_t count)
{
    std::shared_ptr<Value> values(std::allocator<Value>().allocate(count),
                                  [count](Value* own) { std::allocator<Value>().deallocate(own, count); });
    adviseHugePages(values.get(), count * sizeof(Value));
    return values;
}

} // namespace oddscope
