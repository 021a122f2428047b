#include "widgets/explore/curves_view.h"

#include "widgets/explore/history_figures.h"
#include "widgets/explore/roc_figures.h"

namespace oddscope {

CurvesView::CurvesView(Document& document) : m_document(&document), m_layout(new QHBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(gap);
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        m_cards.at(i) = new Card;
        m_titles.at(i) = makeParagraph({}, Look::Heading);
        m_cards.at(i)->body()->addWidget(m_titles.at(i));
        m_cards.at(i)->body()->addWidget(m_figures.at(i));
        m_layout->addWidget(m_cards.at(i), 1);
    }
    connect(&m_worker, &Worker::failed, &document, &Document::failed);
}

void CurvesView::display(Kind kind, const RunPointer& run, std::optional<ContextId> context)
{
    m_worker.cancel();
    if (!run) {
        return;
    }
    const QStringList names = m_document->protocol().scheme.names();
    const bool isOverTime = kind == Kind::OverTime;
    // One context's curve is among the methods' already, and many are a tangle; the Context box still gives each.
    const bool showsFirst = isOverTime || (names.size() > 1 && std::cmp_less_equal(names.size(), mostNamedCurves));
    QStringList titles{tr("Test average precision while training, mean of seeds. It never chooses a model."),
                       tr("Test log-likelihood while training, mean of seeds")};
    if (!isOverTime) {
        const QString measure = kind == Kind::Roc ? tr("ROC and AUC") : tr("Precision-recall and AP");
        titles = {tr("%1 by context").arg(measure), tr("%1 by method").arg(measure)};
        if (names.size() > 1) {
            titles.back() = context
                                ? tr("%1, in %2").arg(titles.back(), names.at(static_cast<qsizetype>(context->index())))
                                : tr("%1, mean of contexts").arg(titles.back());
        }
    }
    m_worker.request(
        [runs = m_document->currentRuns(), kind, run, context, names, showsFirst](JobControl& /*control*/) {
            if (kind == Kind::OverTime) {
                return std::pair(historyByMethod(runs, run, &TestPoint::averagePrecision),
                                 historyByMethod(runs, run, &TestPoint::meanLogLikelihood));
            }
            const CurveKind curve = kind == Kind::Roc ? CurveKind::Roc : CurveKind::PrecisionRecall;
            Figure byMethod = curvesByMethod(curve, runs, run, context);
            byMethod.legend =
                showsFirst && byMethod.series.size() <= mostNamedCurves ? byMethod.legend : Figure::besidePlot;
            return std::pair(showsFirst ? curvesByContext(curve, *run, names, context) : Figure(), byMethod);
        },
        [this, isOverTime, showsFirst, titles](const std::pair<Figure, Figure>& figures) {
            m_layout->setDirection(isOverTime ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
            m_cards[0]->setVisible(showsFirst);
            m_titles[0]->setText(titles.front());
            m_titles[1]->setText(titles.back());
            m_figures[0]->setFigure(figures.first);
            m_figures[1]->setFigure(figures.second);
        });
}

} // namespace oddscope
