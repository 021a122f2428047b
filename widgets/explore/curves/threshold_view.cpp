#include "widgets/explore/curves/threshold_view.h"

#include "core/experiment/run_result.h"
#include "core/experiment/wording.h"
#include "core/numeric/job_control.h"
#include "core/numeric/thresholds.h"
#include "core/project/decisions.h"
#include "widgets/export/figure_menu.h"
#include "widgets/figures/curve_figure.h"
#include "widgets/plot/figure.h"
#include "widgets/samples/sample_view.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QSignalBlocker>

#include <algorithm>
#include <cmath>

namespace oddscope {

ThresholdView::ThresholdView(Scope& scope) : m_scope(&scope), m_drawing(*this, scope, [this] { draw(); })
{
    m_roc->setAccessibleName(tr("ROC curves with thresholds"));
    m_distributions->setAccessibleName(tr("Score distributions with thresholds"));
    m_rocTitle->setToolTip(metricHelp(&Metrics::auc));
    m_origin->setObjectName("thresholdOrigin");
    FigureMenu::addTo(*m_roc, &scope.document(), [&scope] { return scope.recipeFor("roc-contexts"); });
    FigureMenu::addTo(*m_distributions, &scope.document(), [&scope] { return scope.recipeFor("scores"); });
    m_figures->setSpacing(gap);
    for (const auto& [title, figure] : {std::pair(m_rocTitle, m_roc), {m_scoresTitle, m_distributions}}) {
        auto* column = new QVBoxLayout;
        column->setSpacing(smallGap);
        column->addWidget(title);
        column->addWidget(figure, 1);
        m_figures->addLayout(column, figure == m_roc ? 5 : 6);
    }
    auto* card = new Card;
    card->body()->addLayout(m_figures, 1);
    card->body()->addLayout(makeRateTools());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card);

    connect(&scope, &Scope::changed, this, [this] {
        m_scores.clear();
        placeMarkers();
        m_drawing.renew();
    });
    connect(&m_drawing, &Worker::lingers, this, [this] {
        for (FigureView* view : {m_roc, m_distributions}) {
            view->setFigure({.message = tr("Sorting the scores…")});
        }
    });
    connect(&scope, &Scope::thresholdsChanged, this, &ThresholdView::placeMarkers);
    connect(m_roc, &MarkerView::dragged, this, &ThresholdView::dragOnRoc);
    connect(m_roc, &MarkerView::nudged, this,
            [this](std::size_t marker, int direction) { nudge(m_rowsOnRoc[marker], -direction); });
    connect(m_distributions, &MarkerView::dragged, this, [this](std::size_t row, QPointF place) {
        m_scope->tryThreshold(m_scores[row].context, static_cast<float>(place.x()));
    });
    connect(m_distributions, &MarkerView::nudged, this, &ThresholdView::nudge);
    for (const MarkerView* view : {m_roc, m_distributions}) {
        connect(view, &MarkerView::released, &scope, &Scope::keepThreshold);
    }
}

void ThresholdView::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isTall = height() > 480 && width() < 1.5 * height();
    m_figures->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

QLayout* ThresholdView::makeRateTools()
{
    m_rate->setObjectName("falseAlarmRate");
    m_rate->setAccessibleName(tr("False-alarm rate"));
    m_rate->setToolTip(
        tr("The share of new normal samples that a threshold may flag. Test samples have no part in it."));
    m_rate->setRange(100 * Decisions::lowestRate, 100 * Decisions::highestRate);
    m_rate->setSuffix("%");
    m_rate->setKeyboardTracking(false);
    ignorePassingWheel(m_rate);
    m_reset->setToolTip(tr("Go back to the thresholds that the false-alarm rate gives."));
    connect(m_rate, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_scope->useFalseAlarmRate(std::clamp(percent / 100, Decisions::lowestRate, Decisions::highestRate));
    });
    connect(m_reset, &QPushButton::clicked, this,
            [this] { m_scope->useFalseAlarmRate(m_scope->document().decisions().current().falseAlarmRate); });
    auto* tools = new QHBoxLayout;
    tools->addWidget(makeLabel(tr("False alarms"), Look::Muted));
    tools->addWidget(m_rate);
    tools->addWidget(m_origin, 1);
    tools->addWidget(m_reset);
    return tools;
}

void ThresholdView::draw()
{
    const RunPointer& run = m_scope->run();
    m_rocTitle->setText(run->isAveragedOverConditions() && run->record().conditions.size() > 1
                            ? tr("ROC and AUC, all SNRs together")
                            : tr("ROC and AUC"));
    m_drawing.request([run, contexts = m_scope->contextsInView(), names = m_scope->contextNames()](
                          JobControl& control) { return thresholdFigures(*run, contexts, names, control); },
                      [this](const ThresholdFigures& figures) {
                          m_scores = figures.scores;
                          m_roc->setFigure(figures.roc);
                          m_distributions->setFigure(figures.distributions);
                          placeMarkers();
                      });
}

void ThresholdView::placeMarkers()
{
    m_rowsOnRoc.clear();
    for (std::size_t row = 0; row < m_scores.size(); ++row) {
        if (!m_scores[row].roc.empty()) {
            m_rowsOnRoc.push_back(row);
        }
    }
    m_roc->setMarkers(thresholdKnobs(m_scores, m_scope->thresholds()));
    m_distributions->setMarkers(thresholdBars(m_scores, m_scope->thresholds(), m_distributions->figure().x));
    describeThresholds();
}

void ThresholdView::describeThresholds()
{
    const auto countOf = [this](Threshold::Source source) {
        return std::ranges::count(m_scores, source, [this](const ContextScores& own) {
            return m_scope->thresholds()[own.context.index()].source;
        });
    };
    const auto chosen = countOf(Threshold::Source::Chosen);
    const auto tooFew = countOf(Threshold::Source::TooFew);
    if (chosen > 0) {
        m_origin->setText(m_scores.size() == 1 ? tr("The threshold is your own.")
                                               : tr("Your own thresholds: %1 of %2.").arg(chosen).arg(m_scores.size()));
    } else if (tooFew > 0) {
        m_origin->setText(m_scores.size() == 1
                              ? tr("Too few held-out samples for this rate, so expect more false alarms.")
                              : tr("%1 of %2 contexts have too few held-out samples for this rate, so expect more.")
                                    .arg(tooFew)
                                    .arg(m_scores.size()));
    } else {
        m_origin->setText(tr("of held-out samples. Or drag a threshold."));
    }
    m_reset->setEnabled(chosen > 0);
    const QSignalBlocker quiet(m_rate);
    m_rate->setValue(100 * m_scope->document().decisions().current().falseAlarmRate);
}

void ThresholdView::dragOnRoc(std::size_t marker, QPointF place)
{
    const ContextScores& own = m_scores[m_rowsOnRoc[marker]];
    m_scope->tryThreshold(own.context, thresholdAt(own.roc, nearestPoint(own.roc, place)));
}

void ThresholdView::nudge(std::size_t row, int direction)
{
    const Figure::Axis& axis = m_distributions->figure().x;
    const auto [low, high] = axis.range.value_or(std::pair(0.0, 1.0));
    const double now = m_scope->thresholds()[m_scores[row].context.index()].value;
    const double share = direction / 100.0;
    m_scope->tryThreshold(m_scores[row].context, static_cast<float>(axis.logarithmic ? now * std::pow(high / low, share)
                                                                                     : now + (share * (high - low))));
}

} // namespace oddscope
