#include "widgets/explore/inspector.h"

#include "widgets/samples/sample_view.h"

namespace oddscope {
namespace {

QString describeStanding(const RunRecord& record, const ScoredCase& scored)
{
    std::size_t lower = 0;
    std::size_t all = 0;
    for (const ScoredCase& normal : record.validation) {
        if (normal.source.context == scored.source.context) {
            lower += normal.score < scored.score ? 1 : 0;
            ++all;
        }
    }
    return (record.protocol.split == SplitKind::Contaminated
                ? Inspector::tr("Score %1, above %2 of %3 held-out samples")
                : Inspector::tr("Score %1, above %2 of %3 held-out normal samples"))
        .arg(QString::number(scored.score, 'g', 4), countText(lower), countText(all));
}

Explanation* explanationFor(const Dataset& dataset)
{
    if (dataset.kind == DataKind::Table) {
        return makeRowExplanation();
    }
    return dataset.hasSound() ? makeClipExplanation() : makeImageExplanation();
}

} // namespace

Inspector::Inspector(Document& document) : m_document(&document), m_explanation(explanationFor(document.dataset()))
{
    const int width = document.dataset().hasSound() ? 440 : 236;
    setFixedWidth(document.dataset().kind == DataKind::Table ? 480 : width);
    m_title->setObjectName("inspectedName");
    m_facts->setObjectName("inspectedFacts");
    body()->addWidget(m_title);
    body()->addWidget(m_facts);
    body()->addWidget(m_error);
    body()->addWidget(m_explanation, 1);
    body()->addStretch();
    connect(&m_explanation->worker(), &Worker::failed, this, [this](const QString& message) {
        m_explanation->hide();
        m_error->say(message);
    });
    clear();
}

void Inspector::inspect(const RunPointer& run, const ScoredCase& scored)
{
    // Asking again would interrupt the sound whenever another run finishes.
    if (std::exchange(m_inspected, {run, scored.source}) != std::pair(run, scored.source)) {
        m_error->say({});
        m_explanation->explain(m_document->experiment(), run, scored.source);
    }
    const QString& context = m_document->experiment().contexts().at(scored.source.context.index()).name;
    m_title->setText(describeSample(m_document->dataset(), scored.source.sample));
    m_facts->setText(QStringList{tr("Unlabelled in %1"), tr("● Normal in %1"), tr("◆ Novel in %1")}
                         .at(static_cast<int>(scored.role))
                         .arg(context) +
                     '\n' + describeStanding(run->record(), scored));
}

void Inspector::clear()
{
    m_explanation->worker().cancel();
    m_inspected = {};
    m_title->setText(tr("No test sample selected"));
    m_facts->setText(tr("Select one in the gallery to see what the model makes of it."));
    m_error->say({});
    m_explanation->hide();
}

} // namespace oddscope
