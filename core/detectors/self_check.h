#pragma once

#include <functional>
#include <string>

namespace oddscope {

/// Trains every method briefly on every device, and reports line by line. A method passes if it learns, repeats
/// exactly from its seed, and its weights give the same scores on the CPU. Returns whether all passed.
bool checkAllDevices(const std::function<void(const std::string&)>& report);

} // namespace oddscope
