#pragma once

#include "core/project/model_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_saver.h"
#include "widgets/common/worker.h"

#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QWidget>

#include <memory>

namespace oddscope {

/// Asks for a name and some normal samples, adds them to a model as a context, and saves that as a model file.
class NewContextDialog : public QDialog {
    Q_OBJECT

public:
    NewContextDialog(std::shared_ptr<const ModelFile> model, QWidget* parent);

signals:
    void saved(const QString& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPaths(const QStringList& paths);
    void learn();

    std::shared_ptr<const ModelFile> m_model;
    QLineEdit* m_name = new QLineEdit;
    QListWidget* m_paths = new QListWidget;
    QProgressBar* m_progress = new QProgressBar;
    Notice* m_error = new Notice("newContextError", Look::Error);
    QPushButton* m_learn = makeButton("learnContext", tr("Learn and save…"), {}, Look::Primary);
    Worker m_learner;
    FileSaver m_saver{this};
};

} // namespace oddscope
