#include "core/detectors/engine.h"

#include "core/numeric/error.h"
#include "core/numeric/message.h"

#include <atomic>
#include <dlfcn.h>
#include <filesystem>

namespace oddscope {
namespace {

std::atomic<const Engine*>& loaded()
{
    static std::atomic<const Engine*> pointer = nullptr;
    return pointer;
}

const Engine& load()
{
    // It lies beside this library, and stays loaded for good.
    Dl_info own{};
    dladdr(reinterpret_cast<const void*>(&load), &own);
    void* library =
        dlopen(std::filesystem::path(own.dli_fname).replace_filename(ODDSCOPE_ENGINE_LIBRARY).c_str(), RTLD_LAZY);
    void* entry = library != nullptr ? dlsym(library, engineEntry) : nullptr;
    if (entry == nullptr) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the message per thread.
        throw Error(Core::tr("LibTorch cannot be loaded: %1").with(dlerror()));
    }
    loaded() = reinterpret_cast<const Engine* (*)()>(entry)();
    return *loaded();
}

} // namespace

const Engine& engine()
{
    static const Engine& one = load();
    return one;
}

const Engine* loadedEngine()
{
    return loaded();
}

std::future<void> loadEngineAhead()
{
    return std::async(std::launch::async, [] { engine(); });
}

} // namespace oddscope
