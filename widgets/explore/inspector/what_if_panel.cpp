#include "widgets/explore/inspector/what_if_panel.h"

#include "core/data/dataset.h"
#include "core/detectors/conditioning.h"
#include "core/detectors/detector.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/experiment/review/what_if.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/project/run_record.h"
#include "widgets/common/captions.h"
#include "widgets/explore/map/case_scatter.h"
#include "widgets/figures/recipe.h"
#include "widgets/figures/sample_figures.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/samples/sample_view.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QItemSelectionModel>

#include <algorithm>
#include <numeric>

#include <QHeaderView>

namespace oddscope {
namespace {

constexpr int wholeShare = 100;
constexpr std::size_t mostPictures = 32;

} // namespace

WhatIfPanel::WhatIfPanel(Inspection& scope, DataKind kind)
    : m_scope(&scope),
      m_pictures(new SideBySide("whatIf", kind, tr("Rebuilt"), m_row)),
      m_trying(*this, scope, [this] { tryContexts(); }),
      m_blending(*this, scope, [this] { blend(); })
{
    const int rowHeight = kind == DataKind::Images ? 36 : 24;
    m_contexts->setSelectionMode(QAbstractItemView::SingleSelection);
    m_contexts->verticalHeader()->setDefaultSectionSize(rowHeight);
    m_contexts->setIconSize({rowHeight - 4, rowHeight - 4});
    m_contexts->setColumnWidth(1, 76);
    m_contexts->setColumnWidth(2, 76);
    m_contexts->horizontalHeader()->setToolTip(tr("Each verdict is by that context's own threshold."));
    m_share->setObjectName("blend");
    m_share->setAccessibleName(tr("Share of the chosen context"));
    m_share->setRange(0, wholeShare);
    m_share->setValue(wholeShare);
    m_share->setSingleStep(5);
    m_hint->setObjectName("whatIfHint");
    m_outcome->setObjectName("blendOutcome");
    auto* inner = new QVBoxLayout(m_contents);
    inner->setContentsMargins({});
    inner->setSpacing(4);
    inner->addWidget(m_contexts, 1);
    auto* slider = new QHBoxLayout;
    slider->addWidget(makeLabel(tr("Own"), Look::Muted));
    slider->addSpacing(4);
    slider->addWidget(m_share, 1);
    slider->addSpacing(4);
    slider->addWidget(makeLabel(tr("Chosen"), Look::Muted));
    inner->addLayout(slider);
    inner->addWidget(m_outcome);
    inner->addWidget(m_pictures, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_hint, 0, Qt::AlignTop);
    layout->addWidget(m_contents, 1);

    connect(&scope, &Inspection::selectedChanged, this, [this] {
        m_trials = {};
        m_blending.cancel();
        m_trying.renew();
    });
    const auto say = [this](const QString& text) {
        m_hint->setText(text);
        m_hint->show();
        m_contents->hide();
    };
    connect(&m_trying, &Worker::lingers, this, [say] { say(tr("Trying each context…")); });
    connect(&m_trying, &Worker::failed, this, say);
    connect(&scope, &Inspection::thresholdsChanged, this, &WhatIfPanel::listContexts);
    m_blending.renewOn(m_contexts->selectionModel(), &QItemSelectionModel::currentRowChanged);
    connect(m_share, &QSlider::valueChanged, &m_blending, &ViewTask::renewAfter);
}

void WhatIfPanel::tryContexts()
{
    const std::optional<ScoredCase>& selected = m_scope->selected();
    const bool dependsOnContext = methodNamed(m_scope->run()->record().spec.method).usesContext;
    const bool hasPoint = dependsOnContext && m_scope->contextNames().size() > 1;
    m_hint->setText(m_scope->contextNames().size() > 1
                        ? tr("This method gives a sample the same score in every context. Choose a run of CANDE.")
                        : tr("There is one context only. Add more on the Contexts page."));
    m_hint->setVisible(!hasPoint);
    m_contents->setVisible(hasPoint);
    if (!hasPoint || !selected) {
        return;
    }
    m_trying.requestWithDetector(
        [sample = selected->source.sample, data = m_scope->selectedData(),
         count = m_scope->thresholds().size()](Detector& detector, JobControl& control) {
            const Dataset& dataset = *data;
            std::vector<Case> cases(count);
            Trials trials{.scores = {},
                          .pictures = std::vector<QImage>(cases.size()),
                          .canBlend = !detector.conditioning().layers.empty()};
            for (std::size_t context = 0; context < cases.size(); ++context) {
                control.checkpoint();
                cases[context] = {.sample = sample, .context = ContextId(context)};
                if (cases.size() <= mostPictures && dataset.kind != DataKind::Table) {
                    trials.pictures[context] =
                        pictureOf(dataset, detector.reconstruct(dataset.samples, cases[context]).frames,
                                  ColourScale::ofSamples(dataset));
                }
            }
            trials.scores = detector.score(dataset.samples, cases, control);
            return trials;
        },
        [this](const Trials& trials) { adopt(trials); });
}

void WhatIfPanel::adopt(const Trials& trials)
{
    const std::optional<ScoredCase>& selected = m_scope->selected();
    if (!selected) {
        return;
    }
    m_hint->hide();
    m_contents->show();
    m_trials = trials;
    // The stored score, so that no last digit can give another verdict than the gallery's.
    m_trials.scores[selected->source.context.index()] = selected->score;
    listContexts();
    m_share->setEnabled(trials.canBlend);
    m_share->setToolTip(trials.canBlend
                            ? tr("From the sample's own context on the left to the chosen one on the right.")
                            : tr("Only methods with FiLM can blend contexts."));

    // It starts on the other context in which the sample is least out of place.
    std::vector<std::size_t> others(trials.scores.size());
    std::ranges::iota(others, 0);
    std::erase(others, selected->source.context.index());
    m_contexts->selectRow(static_cast<int>(std::ranges::min(others, {}, [&](std::size_t context) {
        return std::pair(m_scope->run()->standingOf(ContextId(context), trials.scores[context]),
                         trials.scores[context]);
    })));
    m_contexts->scrollTo(m_contexts->currentIndex(), QAbstractItemView::PositionAtCenter);
    m_blending.renew();
}

void WhatIfPanel::listContexts()
{
    const std::optional<ScoredCase>& selected = m_scope->selected();
    if (m_trials.scores.empty() || !selected) {
        return;
    }
    std::vector<BarList::Entry> entries;
    for (const float score : m_trials.scores) {
        const ContextId context(entries.size());
        const Threshold& threshold = m_scope->thresholds()[context.index()];
        entries.push_back({.texts = {(context == selected->source.context ? tr("%1 (own)") : QString("%1"))
                                         .arg(m_scope->nameOf(context)),
                                     describeScore(score), threshold.flags(score) ? tr("Flagged") : tr("Passed")},
                           .fraction = {},
                           .picture = m_trials.pictures[context.index()]});
    }
    m_contexts->setEntries(entries);
}

void WhatIfPanel::blend()
{
    const std::optional<ScoredCase>& selected = m_scope->selected();
    if (m_trials.scores.empty() || !selected || !m_contexts->currentIndex().isValid()) {
        return;
    }
    const int share = m_trials.canBlend ? m_share->value() : wholeShare;
    const ContextBlend blend{.from = selected->source.context,
                             .to = ContextId(m_contexts->currentIndex().row()),
                             .share = static_cast<float>(share) / wholeShare};
    QString where = m_scope->nameOf(share == 0 ? blend.from : blend.to);
    if (share > 0 && share < wholeShare && blend.from != blend.to) {
        where =
            tr("%1% %2 and %3% %4")
                .arg(QString::number(wholeShare - share), m_scope->nameOf(blend.from), QString::number(share), where);
    }
    m_blending.requestWithDetector(
        [sample = selected->source.sample, data = m_scope->selectedData(), blend](Detector& detector,
                                                                                  JobControl& control) {
            return outcomeIn(detector, data->samples, sample, blend, control);
        },
        [this, where, blend, data = m_scope->selectedData()](const Outcome& outcome) {
            m_offer = {.draw = [data, fields = m_scope->model().fields(), rebuilt = outcome.reconstruction](
                                   JobControl& /*control*/) { return whatIfFigure(*data, fields, rebuilt); },
                       .name = "reconstructions-what-if"};
            if (m_scope->pinboard() != nullptr) {
                m_offer.recipe = m_scope->recipeForSelected(
                    m_offer.name,
                    {{"under", referenceTo(*m_scope->model().experiment, blend.to)}, {"share", blend.share}});
            }

            m_outcome->setText(tr("Score %1 under %2").arg(describeScore(outcome.score), where));
            if (data->kind == DataKind::Table) {
                m_row->setEntries(explainRow(*data, m_scope->model().fields(), outcome.reconstruction));
            } else {
                m_pictures->showPictures(*data, outcome.reconstruction.source.sample, outcome.reconstruction.frames);
            }
        });
}

} // namespace oddscope
