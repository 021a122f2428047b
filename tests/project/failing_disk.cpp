#include "tests/project/failing_disk.h"

#include <atomic>
#include <cerrno>
#include <cstdio>

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

namespace oddscope::testing {
namespace {

struct Plan {
    std::atomic<bool> isOn = false;
    std::atomic<bool> isFull = false;
    std::atomic<int> callsLeft = 0;
};

Plan& plan()
{
    static Plan one;
    return one;
}

bool failsNow()
{
    const int left = plan().isOn ? --plan().callsLeft : 1;
    return left == 0 || (left < 0 && plan().isFull);
}

/// The C library's own function.
template <typename Function>
Function* real(const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int noSpace()
{
    errno = ENOSPC;
    return -1;
}

} // namespace

FailingDisk::FailingDisk(int call, Mode mode)
{
    plan().callsLeft = call;
    plan().isFull = mode == Mode::FromThen;
    plan().isOn = true;
}

FailingDisk::~FailingDisk()
{
    plan().isOn = false;
}

bool FailingDisk::hasFailed()
{
    return plan().callsLeft <= 0;
}

} // namespace oddscope::testing

using namespace oddscope::testing;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved names.
extern "C" ssize_t write(int file, const void* bytes, size_t count)
{
    struct stat facts{};
    if (file > STDERR_FILENO && fstat(file, &facts) == 0 && S_ISREG(facts.st_mode) && failsNow()) {
        if (!plan().isFull || plan().callsLeft < 0 || count < 2) {
            return noSpace();
        }
        count /= 2;
    }
    return real<decltype(write)>("write")(file, bytes, count);
}

extern "C" int fdatasync(int file)
{
    return failsNow() ? noSpace() : real<decltype(fdatasync)>("fdatasync")(file);
}

extern "C" int mkdir(const char* path, mode_t mode) noexcept
{
    return access(path, F_OK) != 0 && failsNow() ? noSpace() : real<decltype(mkdir)>("mkdir")(path, mode);
}

extern "C" int rename(const char* from, const char* to) noexcept
{
    return failsNow() ? noSpace() : real<decltype(rename)>("rename")(from, to);
}

extern "C" int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept
{
    return failsNow() ? noSpace() : real<decltype(renameat2)>("renameat2")(fromFolder, from, toFolder, to, flags);
}

extern "C" int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept
{
    return failsNow() ? noSpace() : real<decltype(linkat)>("linkat")(fromFolder, from, toFolder, to, flags);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
