#pragma once

#include "core/data/download.h"

namespace oddscope {

/// Public data that the start page offers.
struct Example {
    QString title;
    QString description;
    QString credit;
    /// Where the data is, or will be after the download.
    QString folder;
    std::vector<RemoteFile> downloads{};
    /// What to do if the data is absent and cannot be downloaded.
    QString installHint{};

    /// Makes the data in the folder, for an example that is generated.
    void (*generate)(const QString& folder, JobControl& control) = nullptr;
    /// Each download is usable alone, so the user picks one at a time.
    bool offersChoice = false;

    /// What is still to be downloaded.
    [[nodiscard]] qint64 missingBytes() const;
};

std::vector<Example> builtInExamples();

} // namespace oddscope
