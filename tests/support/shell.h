#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace oddscope::testing {

struct Output {
    int status = 0;
    QString output;
    QString messages;

    [[nodiscard]] QStringList lines() const { return output.split('\n', Qt::SkipEmptyParts); }
};

/// The real program, in a folder that holds the toy data as "toy", with no display and no GPU.
class Shell : public QTemporaryDir {
public:
    Shell();

    [[nodiscard]] std::unique_ptr<QProcess> start(const QString& arguments) const;
    Output operator()(const QString& arguments) const;
    /// Any commands for sh, with the program on the path.
    Output script(const QString& commands) const; // NOLINT(modernize-use-nodiscard): some are run for their effect.
    /// What they print. Throws Error if they fail.
    QString tool(const QString& commands) const; // NOLINT(modernize-use-nodiscard): as above.

private:
    [[nodiscard]] std::unique_ptr<QProcess> launch(const QString& program, const QStringList& arguments) const;
};

} // namespace oddscope::testing
