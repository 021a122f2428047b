#pragma once

#include <QByteArrayList>

#include <vector>

namespace oddscope::testing {

/// One of this project's parsers, with what comes straight after it.
struct Parser {
    QString name;
    /// Valid inputs to start from.
    QByteArrayList (*seeds)();
    /// May throw Error, and nothing else. `scratch` is a folder for its files.
    void (*parse)(const QByteArray& bytes, const QString& scratch);
};

const std::vector<Parser>& allParsers();

} // namespace oddscope::testing
