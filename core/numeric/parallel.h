#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace oddscope {

/// The cores that this process may use.
int usableCores();

/// Calls `work(state, index)` for each index below `count`, with a thread per state. Rethrows a worker's exception.
template <typename State, typename Work>
void forEachInParallel(std::vector<State>& states, std::size_t count, const Work& work)
{
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers;
    workers.reserve(states.size());
    for (State& state : states) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (std::size_t index = next++; index < count; index = next++) {
                work(state, index);
            }
        }));
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

} // namespace oddscope
