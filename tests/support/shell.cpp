#include "tests/support/shell.h"

#include "core/data/failure.h"
#include "tests/support/fixtures.h"

#include <QFileInfo>

namespace oddscope::testing {
namespace {

Output finish(QProcess& process)
{
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {.status = exited ? process.exitCode() : -1,
            .output = process.readAllStandardOutput(),
            .messages = process.readAllStandardError()};
}

} // namespace

Shell::Shell()
{
    ToyImages().writeTo(filePath("toy"));
}

std::unique_ptr<QProcess> Shell::start(const QString& arguments) const
{
    return launch(ODDSCOPE_PROGRAM, QProcess::splitCommand(arguments));
}

Output Shell::operator()(const QString& arguments) const
{
    return finish(*start(arguments));
}

Output Shell::script(const QString& commands) const
{
    return finish(*launch("/bin/sh", {"-c", commands}));
}

QString Shell::tool(const QString& commands) const
{
    const Output done = script(commands);
    if (done.status != 0) {
        fail(commands, done.output + done.messages);
    }
    return done.output;
}

std::unique_ptr<QProcess> Shell::launch(const QString& program, const QStringList& arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setEnvironment({"CUDA_VISIBLE_DEVICES=", "LC_ALL=de_DE.UTF-8", "HOME=" + path(),
                             "PATH=" + QFileInfo(ODDSCOPE_PROGRAM).path() + ':' + qEnvironmentVariable("PATH")});
    process->setWorkingDirectory(path());
    process->start(program, arguments);
    return process;
}

} // namespace oddscope::testing
