#include "widgets/explore/map/latent_view.h"

#include "core/data/dataset.h"
#include "core/detectors/detector.h"
#include "core/detectors/fit_monitor.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"
#include "core/project/run_record.h"
#include "widgets/document/selection.h"
#include "widgets/figures/recipe.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/figure_view.h"
#include "widgets/plot/scatter_view.h"
#include "widgets/samples/sample_picture.h"

#include <QBoxLayout>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace oddscope {

LatentView::LatentView(Scope& scope, DecodingPanel& panel)
    : m_scope(&scope),
      m_panel(&panel),
      m_scatter(new CaseScatter("latent", scope, ScatterView::Drag::Cursor)),
      m_mapping(*this, scope, [this] { map(); }),
      m_following(*this, scope, [this] { followSelection(); }),
      m_decoding(*this, scope, [this] { decode(); }),
      m_gridDecoding(*this, scope, [this] { decodeGrid(); })
{
    m_hint->setObjectName("latentHint");
    m_scatter->setAccessibleName(tr("Latent space"));
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_across);
    tools->addWidget(m_up);
    m_scatter->addToolsTo(tools);
    body()->addLayout(tools);
    body()->addWidget(m_scatter, 1);
    body()->addLayout(makeSwitches());

    connect(&scope, &Scope::changed, this, [this] {
        m_map = nullptr;
        m_anchor.clear();
        m_following.cancel();
        m_decoding.cancel();
        m_gridDecoding.cancel();
        m_mapping.renew();
    });
    m_scatter->offerExport("latent", [this] {
        QJsonObject options{{"across", plane().across},
                            {"up", plane().up},
                            {"uncertainty", m_uncertainty->isChecked()},
                            {"grid", m_grid->isChecked()},
                            {"training", m_training->isChecked()}};
        if (const std::optional<ScoredCase>& selected = m_scope->selected()) {
            options["anchor"] = referenceTo(m_scope->experiment(), selected->source);
        }
        return options;
    });
    connect(&m_mapping, &Worker::failed, this,
            [this] { m_scatter->displayMessage(tr("The samples could not be placed.")); });
    m_following.renewOn(&scope, &Scope::selectedChanged);
    for (const QComboBox* combo : {m_across, m_up}) {
        connect(combo, &QComboBox::activated, this, &LatentView::redraw);
    }
    connect(m_uncertainty, &QCheckBox::toggled, this, &LatentView::redraw);
    m_gridDecoding.renewOn(m_grid, &QCheckBox::toggled);
    m_mapping.renewOn(m_training, &QCheckBox::toggled);
    connect(m_scatter, &ScatterView::dotPicked, this, &LatentView::samplePicked);
    connect(m_scatter, &ScatterView::cursorMoved, this, [this](QPointF place) {
        m_cursor = place;
        m_isCursorMoved = true;
        m_decoding.renewAfter();
        emit pointedAt();
    });
}

QLayout* LatentView::makeSwitches()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(gap);
    row->addWidget(m_hint, 1);
    for (const auto& [box, name, help] :
         {std::tuple(m_uncertainty, "latentUncertainty",
                     tr("Ellipses of two posterior deviations, around up to 400 of the samples.")),
          {m_grid, "latentGrid",
           tr("What the plane through the selected sample decodes to. A table's row is a bar for each column.")},
          {m_training, "latentTraining", tr("Otherwise only the test samples are shown.")}}) {
        box->setObjectName(name);
        box->setToolTip(help);
        row->addWidget(box);
    }
    return row;
}

void LatentView::map()
{
    m_map = nullptr;
    m_anchor.clear();
    m_hint->clear();
    m_following.renew();
    m_scatter->displayMessage(tr("Placing the samples…"));
    m_mapping.requestWithModel(
        [request =
             promptMapRequest(m_scope->run()->record(), Space::Latent, m_scope->context(), m_training->isChecked())](
            Detector& detector, const Experiment& experiment, const RunRecord& record, JobControl& control) {
            return std::make_shared<const SampleMap>(mapSamples(detector, experiment, record, request, control));
        },
        [this](std::shared_ptr<const SampleMap> map) { adopt(std::move(map)); });
}

void LatentView::adopt(std::shared_ptr<const SampleMap> map)
{
    const std::size_t width = map->placement.means.width;
    m_panel->setRelevance(m_scope->experiment(), map->relevance);
    if (std::exchange(m_listedRun, m_scope->run()) != m_scope->run()) {
        const LatentPlane first = width > 0 ? LatentPlane::mostRelevantIn(*map) : LatentPlane{.across = -1, .up = -1};
        for (QComboBox* combo : {m_across, m_up}) {
            combo->clear();
            for (std::size_t dimension = 1; dimension <= width; ++dimension) {
                combo->addItem(tr("Latent %1").arg(dimension));
            }
            combo->setCurrentIndex(combo == m_up ? first.up : first.across);
        }
    }
    for (QWidget* tool : std::initializer_list<QWidget*>{m_uncertainty, m_grid, m_training}) {
        tool->setEnabled(width > 0);
    }
    m_across->setVisible(width > 0);
    m_up->setVisible(width > 0);
    if (map->cases.empty()) {
        m_panel->sayNothingIsDecoded();
        m_scatter->displayMessage(
            width == 0 ? tr("This run has no latent space.\nChoose a DGP of two layers or more, or a VAE.")
                       : tr("This context has no test samples.\nShow the training samples too."));
        return;
    }
    m_map = std::move(map);
    const QString part = describePart(m_map->cases.size(), m_map->candidateCount);
    m_hint->setText(part.isEmpty() ? describeShapes(m_map->cases) + tr("Drag to decode.") : part);
    redraw();
}

void LatentView::redraw()
{
    if (!m_map) {
        return;
    }
    Figure figure = latentFigure(*m_map, plane(), m_uncertainty->isChecked());
    const bool areSameAxes =
        figure.x.label == m_scatter->figure().x.label && figure.y.label == m_scatter->figure().y.label;
    m_scatter->display({m_map, &m_map->cases}, std::move(figure),
                       areSameAxes ? FigureView::Zoom::Keep : FigureView::Zoom::Reset);
    m_following.renew();
}

void LatentView::followSelection()
{
    m_decoding.cancel();
    m_gridDecoding.cancel();
    if (!m_map) {
        return;
    }
    m_isCursorMoved = false;
    // The selected sample need not be among the dots.
    const Case source = m_scope->selected().value_or(m_map->cases.front()).source;
    m_following.requestWithModel(
        [source](Detector& detector, const Experiment& experiment, const RunRecord& /*record*/, JobControl& control) {
            return detector.embed(Space::Latent, experiment.dataset->samples, {&source, 1}, control).means.values;
        },
        [this, source](const std::vector<float>& point) {
            m_anchor = point;
            m_anchorContext = source.context;
            m_cursor =
                m_isCursorMoved ? m_cursor : QPointF(point[m_across->currentIndex()], point[m_up->currentIndex()]);
            m_scatter->moveCursor(m_cursor);
            m_decoding.renew();
            m_gridDecoding.renew();
        });
}

void LatentView::decode()
{
    if (m_anchor.empty()) {
        return;
    }
    const ContextId context = m_anchorContext;
    QString where = tr("Decoded at %1, %2").arg(m_cursor.x(), 0, 'f', 2).arg(m_cursor.y(), 0, 'f', 2);
    if (methodNamed(m_scope->run()->record().spec.method).usesContext && m_scope->contextNames().size() > 1) {
        where = tr("%1 in %2").arg(where, m_scope->nameOf(context));
    }
    m_decoding.requestWithModel(
        [point = plane().pointAt(m_anchor, m_cursor), context](Detector& detector, const Experiment& experiment,
                                                               const RunRecord& /*record*/, JobControl& /*control*/) {
            return detector.decode(experiment.dataset->samples, point, context).front();
        },
        [this, where](const Reconstruction& decoded) { m_panel->setDecoding(m_scope->experiment(), decoded, where); });
}

void LatentView::decodeGrid()
{
    const QRectF whole = rangesOf(m_scatter->figure());
    if (m_anchor.empty() || !m_grid->isChecked() || whole.isEmpty()) {
        m_scatter->setBackdrop({});
        return;
    }
    m_gridDecoding.requestWithDetector(
        [dataset = m_scope->experiment().dataset, whole, plane = plane(), anchor = m_anchor,
         context = m_anchorContext](Detector& detector, JobControl& /*control*/) {
            return decodedGrid(detector, *dataset, whole, plane, anchor, context);
        },
        [this](const std::vector<Figure::Picture>& pictures) { m_scatter->setBackdrop(pictures); });
}

} // namespace oddscope
