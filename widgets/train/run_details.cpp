#include "widgets/train/run_details.h"

#include "widgets/export/figure_menu.h"
#include "widgets/figures/loss_figure.h"
#include "widgets/figures/recipe.h"

#include <QEvent>

namespace oddscope {
namespace {

QString describeAccuracy(const std::vector<LossCurve>& curves)
{
    std::optional<double> best;
    for (const LossCurve& curve : curves) {
        for (const LossPoint& point : curve.points) {
            best = std::max(best, point.accuracy);
        }
    }
    return best ? RunDetails::tr("Discriminator accuracy %1%").arg(*best * 100, 0, 'f', 2) : QString();
}

} // namespace

RunDetails::RunDetails(Document& document) : m_document(&document), m_strip(new PreviewStrip(document.dataset()))
{
    auto* loss = new Card;
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_lossTitle, 1);
    heading->addWidget(m_accuracy);
    m_accuracy->setObjectName("accuracy");
    loss->body()->addLayout(heading);
    loss->body()->addWidget(m_loss);
    const bool isTable = document.dataset().kind == DataKind::Table;
    auto* previews = new Card(isTable ? tr("On the test rows, for display only") : tr("Input and reconstruction"));
    previews->body()->addWidget(m_strip, 1);
    previews->body()->addWidget(m_precision, 1);
    (isTable ? static_cast<QWidget*>(m_strip) : m_precision)->hide();

    auto* cards = new QHBoxLayout;
    cards->addWidget(loss, 3);
    cards->addWidget(previews, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addWidget(m_trouble);
    layout->addLayout(cards, 1);
    for (const auto& [view, kind] : {std::pair(m_loss, "loss"), {m_precision, "loss-precision"}}) {
        FigureMenu::addTo(*view, &document, [this, kind = kind] {
            const RunPointer run = m_entry ? m_entry->result() : nullptr;
            return run ? FigureRecipe{.kind = kind, .options = {{"run", referenceTo(*run)}}} : FigureRecipe();
        });
    }
    connect(&m_worker, &Worker::failed, m_trouble, &Notice::say);
    connect(&document, &Document::protocolChanged, this, &RunDetails::redraw);
    redraw();
}

void RunDetails::display(const std::optional<RunEntry>& entry)
{
    const std::uint64_t revision =
        entry && entry->job ? entry->job->monitor().revision() + (entry->result() ? 1 : 0) : 0;
    const QString trouble = entry ? entry->trouble() : QString();
    if (entry != m_entry || revision != m_revision || !trouble.isEmpty()) {
        m_entry = entry;
        m_revision = revision;
        m_trouble->say(trouble);
        redraw();
    }
}

void RunDetails::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange) {
        redraw();
    }
}

void RunDetails::redraw()
{
    const RunEntry entry = m_entry.value_or(RunEntry());
    FitMonitor::Contents contents;
    QStringList contexts;
    if (entry.job) {
        contents = entry.job->monitor().contents();
        contexts = entry.job->experiment().protocol().scheme.names();
    } else if (entry.stored) {
        contents.curves = entry.stored->record().curves;
        contents.testPoints = entry.stored->record().testPoints;
        contexts = entry.stored->record().protocol.scheme.names();
    }
    Figure figure = lossFigure(contents.curves, contexts);
    if (figure.series.empty()) {
        figure.message =
            entry.result() ? tr("This method is not trained in steps.") : tr("The curves appear as a run trains.");
    }
    m_loss->setFigure(std::move(figure));
    m_lossTitle->setText(isOfLikelihood(contents.curves) ? tr("Training objective") : tr("Validation loss"));
    m_precision->setFigure(precisionFigure(contents.testPoints));
    m_accuracy->setText(describeAccuracy(contents.curves));

    m_worker.cancel();
    const bool isOutdated =
        entry.result() && entry.result()->record().experimentFingerprint != m_document->experiment().fingerprint();
    m_strip->setPreviews(std::move(contents.previews),
                         isOutdated ? tr("This run is outdated: the data, contexts or split have changed.")
                                    : tr("Held-out samples appear here as the autoencoder learns to rebuild them."));
    // A method that has no steps posts no previews.
    if (entry.result() && m_strip->previews().empty() && !isOutdated && !m_strip->isHidden()) {
        reconstructStored(entry.result());
    }
}

void RunDetails::reconstructStored(const RunPointer& run)
{
    m_worker.request(
        [reconstructor = m_reconstructor, experiment = m_document->experiment(), run](JobControl& /*control*/) {
            std::vector<Case> validation;
            for (const ScoredCase& each : run->record().validation) {
                validation.push_back(each.source);
            }
            std::vector<Reconstruction> previews;
            for (const Case& source : previewCases(validation)) {
                previews.push_back(reconstructor->reconstruct(experiment, run, source));
            }
            return previews;
        },
        [this](const std::vector<Reconstruction>& previews) { m_strip->setPreviews(previews, {}); });
}

} // namespace oddscope
