#pragma once

#include <QString>

#include <optional>

namespace oddscope {

/// The paths of the four IDX files that make up MNIST and its kin.
struct MnistFiles {
    QString trainingImages;
    QString trainingLabels;
    QString testImages;
    QString testLabels;
    /// The folder, or one of the files where the folder holds several sets.
    QString source;
};

/// Looks at most two levels below a folder; a file stands for its set. Nothing if there is no IDX file by name.
/// Throws Error if the set is incomplete or there are several.
std::optional<MnistFiles> findMnistFiles(const QString& path);

} // namespace oddscope
