#include "widgets/verdicts/new_context_dialog.h"

#include "core/experiment/verdicts/new_context.h"
#include "core/numeric/job_control.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>

namespace oddscope {

NewContextDialog::NewContextDialog(std::shared_ptr<const ModelFile> model, QWidget* parent)
    : QDialog(parent), m_model(std::move(model))
{
    setWindowTitle(tr("Add a context"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    resize(520, 340);
    m_name->setObjectName("newContextName");
    m_name->setPlaceholderText(tr("From the samples' path or columns"));
    m_paths->setObjectName("newContextPaths");
    m_paths->setAccessibleName(tr("Normal samples"));
    m_paths->setTextElideMode(Qt::ElideLeft);
    m_paths->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_learn->setEnabled(false);
    m_learn->setDefault(true);
    QPushButton* files = makeButton("newContextFiles", tr("Add files…"));
    QPushButton* folder = makeButton("newContextFolder", tr("Add folder…"));
    QPushButton* clear = makeButton("newContextClear", tr("Clear"));
    QPushButton* cancel = makeButton("newContextCancel", tr("Cancel"));

    auto* form = new QFormLayout;
    addFormRow(form, tr("Name"), m_name);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {files, folder, clear, cancel, m_learn}) {
        buttons->addWidget(button);
    }
    buttons->insertStretch(3);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeParagraph(
        tr("Drop or add normal samples of the new context: at least 3, and 19 or more for a false-alarm rate "
           "of 5%. Any that are labelled as novel are left out. The other contexts keep their scores. The outcome is a "
           "model file."),
        Look::Muted));
    layout->addLayout(form);
    for (QWidget* part : std::initializer_list<QWidget*>{m_paths, m_error, m_progress}) {
        layout->addWidget(part);
    }
    layout->addLayout(buttons);

    connect(files, &QPushButton::clicked, this,
            [this] { addPaths(QFileDialog::getOpenFileNames(this, tr("Normal samples"))); });
    connect(folder, &QPushButton::clicked, this,
            [this] { addPaths({QFileDialog::getExistingDirectory(this, tr("Normal samples"))}); });
    connect(clear, &QPushButton::clicked, this, [this] {
        m_paths->clear();
        addPaths({});
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_learn, &QPushButton::clicked, this, &NewContextDialog::learn);
    connect(&m_learner, &Worker::progressed, this,
            [this](double fraction) { m_progress->setValue(qRound(100 * fraction)); });
    connect(&m_learner, &Worker::failed, m_progress, &QWidget::hide);
    connect(&m_learner, &Worker::failed, m_error, &Notice::say);
    connect(&m_saver, &FileSaver::failed, m_error, &Notice::say);
    connect(&m_saver, &FileSaver::saved, this, [this](const QString& path) {
        emit saved(path);
        accept();
    });
}

void NewContextDialog::dragEnterEvent(QDragEnterEvent* event)
{
    takeDroppedPaths(*event);
}

void NewContextDialog::dropEvent(QDropEvent* event)
{
    addPaths(takeDroppedPaths(*event));
}

void NewContextDialog::addPaths(const QStringList& paths)
{
    for (const QString& path : paths) {
        if (!path.isEmpty() && m_paths->findItems(path, Qt::MatchExactly).isEmpty()) {
            m_paths->addItem(path);
        }
    }
    m_learn->setEnabled(m_paths->count() > 0);
}

void NewContextDialog::learn()
{
    QStringList paths;
    for (int row = 0; row < m_paths->count(); ++row) {
        paths << m_paths->item(row)->text();
    }
    m_error->say({});
    m_progress->show();
    m_learner.request(
        [model = m_model, name = m_name->text(), paths](JobControl& control) {
            return std::make_shared<const ModelFile>(withNewContext(*model, name, paths, {}, control).model);
        },
        [this](const std::shared_ptr<const ModelFile>& grown) {
            m_progress->hide();
            m_saver.ask(*this, tr("Save the model"),
                        tr("%1 with %2").arg(grown->run.spec.method.c_str(), grown->contexts().back().name),
                        tr("Models (*.safetensors)"),
                        [grown](const QString& path, JobControl& /*control*/) { writeModelFile(path, *grown); });
        });
}

} // namespace oddscope
