#pragma once

#include <stdexcept>

namespace oddscope {

/// A failure whose message is written for the user: it names the file or setting, and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A request that can never be met as it stands, such as an unknown method or a setting out of range.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace oddscope
