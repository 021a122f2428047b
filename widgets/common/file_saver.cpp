#include "widgets/common/file_saver.h"

#include "widgets/common/worker.h"

#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>

namespace oddscope {

void FileSaver::ask(QWidget& parent, const QString& title, const QString& name, const QString& filter, Write write)
{
    const QString suffix = filter.section("*.", 1).chopped(1);
    const QString folder = QSettings().value("exportFolder", QDir::homePath()).toString();
    QFileDialog dialog(&parent, title, QDir(folder).filePath(QString(name).replace('/', ' ') + '.' + suffix), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().front();
    QSettings().setValue("exportFolder", QFileInfo(path).path());
    auto* worker = new Worker;
    worker->setParent(this);
    ++m_pendingCount;
    const auto finish = [this, worker] {
        --m_pendingCount;
        worker->deleteLater();
    };
    connect(worker, &Worker::failed, this, finish);
    connect(worker, &Worker::failed, this, &FileSaver::failed);
    worker->request(
        [path, write = std::move(write)](JobControl& control) {
            write(path, control);
            return true;
        },
        [this, finish, path](bool /*isWritten*/) {
            finish();
            emit saved(path);
        });
    emit started(path);
}

} // namespace oddscope
