#pragma once

#include "core/data/protocol.h"

namespace oddscope {

struct ContextCounts {
    int training = 0;
    int validation = 0;
    int testNormal = 0;
    int testNovel = 0;
};

/// What a protocol gives on some data, and what is wrong with it.
struct ProtocolReview {
    std::vector<ContextCounts> counts;
    /// Nothing can train while there is one.
    QStringList errors;
    /// Training works, but a user should know.
    QStringList notes;
};

ProtocolReview reviewProtocol(const Dataset& dataset, const Protocol& protocol, std::uint32_t seed = 0);
/// Throws Error with the review's errors, if it has any.
void requireTrainable(const Dataset& dataset, const Protocol& protocol, std::uint32_t seed = 0);

} // namespace oddscope
