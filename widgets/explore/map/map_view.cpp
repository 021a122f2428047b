#include "widgets/explore/map/map_view.h"

#include "core/detectors/projection.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/experiment/review/sample_map.h"
#include "core/numeric/job_control.h"
#include "core/numeric/tsne.h"
#include "core/project/run_record.h"
#include "widgets/common/worker.h"
#include "widgets/plot/figure_view.h"
#include "widgets/plot/scatter_view.h"

#include <QBoxLayout>

namespace oddscope {

MapView::MapView(Scope& scope)
    : m_scope(&scope),
      m_scatter(new CaseScatter("map", scope, ScatterView::Drag::Pan)),
      m_layingOut(*this, scope, [this] { layOut(); })
{
    m_scatter->setAccessibleName(tr("Map"));
    m_layout->addItems({tr("PCA"), tr("t-SNE")});
    m_layout->setMinimumWidth(76);
    m_training->setObjectName("mapTraining");
    m_training->setToolTip(tr("Otherwise only the test samples are shown."));
    m_seed->setObjectName("mapSeed");
    m_seed->setAccessibleName(tr("Seed of t-SNE"));
    m_seed->setPrefix(tr("Seed "));
    m_seed->setRange(0, 9999);
    m_seed->setKeyboardTracking(false);
    m_hint->setObjectName("mapHint");
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_space);
    tools->addWidget(m_layout);
    m_scatter->addToolsTo(tools);
    tools->insertWidget(3, m_training);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_hint, 1);
    footer->addWidget(m_seed);
    footer->addWidget(m_stop);
    body()->addLayout(tools);
    body()->addWidget(m_scatter, 1);
    body()->addLayout(footer);

    connect(m_space, &QComboBox::activated, this, [this] {
        m_chosenSpace = static_cast<Space>(m_space->currentData().toInt());
        m_layingOut.renew();
    });
    m_scatter->offerExport("embedding", [this] {
        return QJsonObject{{"space", spaceName(static_cast<Space>(m_space->currentData().toInt()))},
                           {"training", m_training->isChecked()},
                           {"tsne_seed", m_layout->currentIndex() == 1 ? m_seed->value() : QJsonValue()}};
    });
    m_layingOut.renewOn(&scope, &Scope::changed);
    m_layingOut.renewOn(m_layout, &QComboBox::activated);
    m_layingOut.renewOn(m_training, &QCheckBox::toggled);
    m_layingOut.renewOn(m_seed, &QSpinBox::valueChanged);
    connect(m_stop, &QPushButton::clicked, &m_layingOut, &Worker::requestStop);
    connect(&m_layingOut, &Worker::progressed, this, [this] {
        if (const std::unique_ptr<MapLayout> layout = m_mailbox->take()) {
            adopt(*layout, false);
        }
    });
    connect(&m_layingOut, &Worker::failed, this,
            [this] { m_scatter->displayMessage(tr("The samples could not be placed.")); });
}

void MapView::layOut()
{
    const bool isTsne = m_layout->currentIndex() == 1;
    const LayoutRequest request{.map = promptMapRequest(m_scope->run()->record(), m_chosenSpace.value_or(Space::Input),
                                                        m_scope->context(), m_training->isChecked()),
                                .isSpaceChosen = m_chosenSpace.has_value(),
                                .tsneSeed = isTsne ? std::optional<std::uint32_t>(m_seed->value()) : std::nullopt};

    m_seed->setVisible(isTsne);
    m_stop->setVisible(isTsne);
    m_stop->setEnabled(false);
    m_hint->clear();
    m_scatter->displayMessage(tr("Placing the samples…"));
    m_mailbox = std::make_shared<LayoutMailbox>();
    m_layingOut.requestWithModel(
        [request, mailbox = m_mailbox](Detector& detector, const Experiment& experiment, const RunRecord& record,
                                       JobControl& control) {
            return layOutMap(detector, experiment, record, request, mailbox.get(), control);
        },
        [this](const MapLayout& layout) { adopt(layout, true); });
}

void MapView::adopt(const MapLayout& layout, bool isSettled)
{
    if (m_scatter->cases().empty()) {
        m_space->clear();
        for (const Space space : layout.spaces) {
            m_space->addItem(
                QStringList{tr("Embedding"), tr("Bottleneck"), tr("Latent"), tr("Input")}.at(static_cast<int>(space)),
                static_cast<int>(space));
        }
        m_space->setCurrentIndex(m_space->findData(static_cast<int>(layout.space)));
    }
    m_scatter->display(layout.cases, layout.figure, FigureView::Zoom::Keep);
    m_stop->setEnabled(!isSettled);

    QString hint = describePart(layout.cases->size(), layout.candidateCount);
    if (layout.steps > 0 && layout.steps < Tsne::stepCount) {
        hint +=
            (isSettled ? tr("Stopped at step %1 of %2.") : tr("Step %1 of %2…")).arg(layout.steps).arg(Tsne::stepCount);
    } else if (layout.space == Space::Bottleneck && !m_scope->context() && m_scope->contextNames().size() > 1 &&
               methodNamed(m_scope->run()->record().spec.method).isReference) {
        hint += tr("Each context has its own autoencoder, so compare places only within one.");
    } else if (hint.isEmpty()) {
        hint = describeShapes(*layout.cases) +
               (layout.figure.markers.empty() ? QString() : tr("✕ a context's mean. ")) +
               tr("Scroll to zoom in to thumbnails.");
    }
    m_hint->setText(hint);
}

} // namespace oddscope
