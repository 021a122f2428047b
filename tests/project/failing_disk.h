#pragma once

#include <cstdint>

namespace oddscope::testing {

/// While one lives, calls that change files fail with ENOSPC in this program, Qt's included: writing to a file,
/// syncing, renaming, linking and making a folder.
class FailingDisk {
public:
    enum class Mode : std::uint8_t {
        Once,     ///< only that call fails
        FromThen, ///< a full disk: that write gets half way, and every later call fails
    };

    /// Calls count from 1.
    FailingDisk(int call, Mode mode);
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk();

    [[nodiscard]] static bool hasFailed();
};

} // namespace oddscope::testing
