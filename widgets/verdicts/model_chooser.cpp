#include "widgets/verdicts/model_chooser.h"

#include "core/experiment/experiment.h"
#include "core/experiment/verdicts/judge.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "core/project/model_file.h"
#include "widgets/common/captions.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/explore/inspector/inspection.h"

#include <QFileDialog>
#include <QFileInfo>

#include <algorithm>

namespace oddscope {

QString askForModelFile(QWidget& parent)
{
    return QFileDialog::getOpenFileName(&parent, ModelChooser::tr("Open a model file"), {},
                                        ModelChooser::tr("Models (*.safetensors)"));
}

ModelChooser::ModelChooser(Document* document) : m_document(document)
{
    setObjectName("model");
    setAccessibleName(tr("Model"));
    setSizeAdjustPolicy(AdjustToContents);
    setMinimumWidth(96);
    setMaximumWidth(260);
    connect(this, &QComboBox::activated, this, &ModelChooser::load);
    connect(&m_loader, &Worker::failed, this, &ModelChooser::failed);
    connect(&m_opener, &Worker::failed, this, &ModelChooser::failed);
    if (document != nullptr) {
        connect(document, &Document::runsChanged, this, &ModelChooser::list);
        connect(&document->decisions(), &DecisionKeeper::thresholdsChanged, this, &ModelChooser::load);
    }
}

void ModelChooser::activate()
{
    if (!std::exchange(m_isActive, true)) {
        list();
    }
}

void ModelChooser::open(const QString& path)
{
    const auto project = m_document != nullptr ? std::make_shared<const Experiment>(m_document->experiment()) : nullptr;
    m_opener.request(
        [path, project](JobControl& /*control*/) {
            const std::shared_ptr<const ModelFile> file = openModel(path);
            const bool isOfProject = project && project->fingerprint() == file->run.experimentFingerprint;
            return TrainedModel{.run = std::make_shared<const RunResult>(file->run),
                                .experiment = isOfProject ? project : nullptr,
                                .file = file};
        },
        [this, name = QFileInfo(path).completeBaseName()](const TrainedModel& model) {
            m_loader.cancel();
            std::erase_if(m_files, [&name](const auto& entry) { return entry.first == name; });
            m_files.emplace_back(name, model);
            adopt(model);
            list();
        });
}

void ModelChooser::list()
{
    if (!m_isActive) {
        return;
    }
    m_runs = m_document != nullptr ? m_document->currentRuns() : RunList();
    const auto isChosen = [this](const auto& entry) { return entry.second.run == m_chosen.run; };
    // A watched folder goes on being judged while the user edits the contexts.
    std::erase_if(m_files, [&](const auto& entry) { return std::ranges::contains(m_runs, entry.second.run); });
    if (m_chosen.run && !std::ranges::contains(m_runs, m_chosen.run) && std::ranges::none_of(m_files, isChosen)) {
        m_files.emplace_back(tr("%1 (outdated)").arg(titleOfRun(*m_chosen.run)), m_chosen);
    }
    clear();
    for (const RunPointer& run : m_runs) {
        addItem(titleOfRun(*run));
    }
    for (const auto& [name, model] : m_files) {
        addItem(name);
    }
    const auto file = std::ranges::find_if(m_files, isChosen);
    setCurrentIndex(static_cast<int>(file != m_files.end() ? m_runs.size() + (file - m_files.begin())
                                                           : positionOfPreferred(m_runs, m_chosen.run)));
    setEnabled(count() > 0);
    load();
}

void ModelChooser::load()
{
    m_loader.cancel();
    if (currentIndex() < 0) {
        return;
    }
    if (currentIndex() >= std::ssize(m_runs)) {
        adopt(m_files.at(currentIndex() - m_runs.size()).second);
        return;
    }
    const RunPointer& run = m_runs[currentIndex()];
    const Decisions& decisions = m_document->decisions().current();
    if (run != m_chosen.run || run->thresholds(decisions) != m_chosen.file->thresholds ||
        m_document->protocol() != m_chosen.file->run.protocol) {
        m_loader.request(
            [run, decisions,
             project = std::make_shared<const Experiment>(m_document->experiment())](JobControl& /*control*/) {
                return TrainedModel{.run = run,
                                    .experiment = project,
                                    .file = std::make_shared<const ModelFile>(modelOf(*project, *run, decisions))};
            },
            [this](const TrainedModel& model) { adopt(model); });
    }
}

void ModelChooser::adopt(const TrainedModel& model)
{
    if (std::exchange(m_chosen, model).file != model.file) {
        emit chosenChanged();
    }
}

} // namespace oddscope
