#include "app/commands/console.h"

#include "core/data/failure.h"

#include <QObject>

#include <unistd.h>

#include <iostream>

namespace oddscope {

void print(const QByteArray& text)
{
    if (!std::cout.write(text.constData(), text.size()).flush()) {
        fail(QObject::tr("The output cannot be written (%1).").arg(qt_error_string()));
    }
}

void print(const QString& text)
{
    print(text.toUtf8());
}

void tell(const QString& line)
{
    showProgress({});
    std::cerr << line.toStdString() << '\n';
}

void showProgress(const QString& line)
{
    if (isatty(STDERR_FILENO) != 0) {
        std::cerr << "\r\033[K" << line.toStdString();
    }
}

} // namespace oddscope
