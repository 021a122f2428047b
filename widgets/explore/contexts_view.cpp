#include "widgets/explore/contexts_view.h"

#include "core/numeric/points.h"
#include "widgets/plot/figure.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/samples/sample_view.h"

#include <QBoxLayout>
#include <QGridLayout>

#include <algorithm>

namespace oddscope {
namespace {

Figure::Axis cellAxis(const QString& label, std::size_t count, const QStringList& names = {})
{
    return {.label = label, .range = {{-0.5, static_cast<double>(count) - 0.5}}, .names = names, .hasMargin = false};
}

/// `sentence` takes the names of the row and the column, and the value.
Figure matrixFigure(const Points& cells, const QStringList& names, const std::pair<QString, QString>& labels,
                    const std::function<QString(float)>& write, const QString& sentence)
{
    return {.x = cellAxis(labels.first, cells.width, names),
            .y = cellAxis(labels.second, cells.width, names),
            .heatmap = {.cells = cells,
                        .scale = ColourScale::ofSizes(cells.values),
                        .write = write,
                        .describe = [=](std::size_t row, std::size_t column) {
                            return sentence.arg(names[static_cast<qsizetype>(row)],
                                                names[static_cast<qsizetype>(column)], write(cells[row][column]));
                        }}};
}

} // namespace

ContextsView::ContextsView(Scope& scope)
    : m_scope(&scope), m_compared(scope.run(), scope.contextNames()), m_comparing(*this, scope, [this] { compare(); })
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(gap);
    for (const auto& [title, figure] :
         {std::pair(m_crossTitle, m_crossScores),
          {makeParagraph(tr("Which context the discriminator names for held-out samples"), Look::Heading), m_confusion},
          {m_distanceTitle, m_distances},
          {makeParagraph(tr("FiLM"), Look::Heading), m_film}}) {
        auto* heading = new QHBoxLayout;
        heading->addWidget(title, 1);
        if (figure == m_film) {
            heading->addWidget(m_layer);
        }
        auto* card = new Card;
        card->body()->addLayout(heading);
        card->body()->addWidget(figure, 1);
        const int place = grid->count();
        grid->addWidget(card, place / 2, place % 2);
        grid->setRowStretch(place / 2, 1);
        grid->setColumnStretch(place % 2, 1);
    }
    connect(&scope, &Scope::changed, this, [this] {
        if (const std::pair wanted(m_scope->run(), m_scope->contextNames());
            std::exchange(m_compared, wanted) != wanted) {
            m_comparing.renew();
        }
    });
    connect(m_layer, &QComboBox::activated, this, &ContextsView::drawFilm);
}

void ContextsView::compare()
{
    const bool areSeveral = m_scope->contextNames().size() > 1;
    m_crossTitle->setText(tr("Mean score under each context"));
    m_distanceTitle->setText(tr("Distances between contexts"));
    m_layer->hide();
    for (FigureView* view : {m_crossScores, m_confusion, m_distances, m_film}) {
        view->setFigure({.message = areSeveral ? tr("Comparing the contexts…")
                                               : tr("There is one context only.\nAdd more on the Contexts page.")});
    }
    if (areSeveral) {
        m_comparing.requestWithModel(compareContexts,
                                     [this](const ContextComparison& comparison) { adopt(comparison); });
    }
}

void ContextsView::adopt(const ContextComparison& comparison)
{
    const QStringList& names = m_scope->contextNames();
    if (comparison.scoredPerContext > 0) {
        m_crossTitle->setText(tr("Mean score under each context, of up to %1 held-out samples")
                                  .arg(countText(comparison.scoredPerContext)));
        m_crossScores->setFigure(matrixFigure(comparison.crossScores, names, {tr("Scored under"), tr("Samples of")},
                                              describeScore, tr("Samples of %1 under %2: %3")));
    } else {
        m_crossScores->setFigure(
            {.message = tr("There are too many pairs of contexts to score.\nWhat if does it for one sample.")});
    }
    m_confusion->setFigure(comparison.confusion.size() > 0
                               ? matrixFigure(comparison.confusion, names, {tr("Named"), tr("Samples of")}, percentText,
                                              tr("Samples of %1 named %2: %3"))
                               : Figure{.message = tr("This run has no discriminator.\nChoose a run of "
                                                      "Discriminator,\nor of CANDE embedding or contrast.")});

    m_layers = comparison.conditioning.layers;
    if (m_layers.empty()) {
        for (FigureView* view : {m_distances, m_film}) {
            view->setFigure({.message = tr("This run has no FiLM.\nChoose a run of CANDE, or the DGP with FiLM.")});
        }
        return;
    }
    m_distanceTitle->setText(comparison.conditioning.embeddings.width > 0
                                 ? tr("Distances between the contexts' embeddings; 1 is the farthest")
                                 : tr("Distances between the contexts' gammas and betas; 1 is the farthest"));
    m_distances->setFigure(matrixFigure(
        comparison.distances, names, {}, [](float distance) { return QString::number(distance, 'f', 2); },
        tr("From %1 to %2: %3")));
    m_layer->clear();
    for (const FilmLayer& layer : m_layers) {
        m_layer->addItems({tr("%1, gamma").arg(layer.name.c_str()), tr("%1, beta").arg(layer.name.c_str())});
    }
    m_layer->show();
    drawFilm();
}

void ContextsView::drawFilm()
{
    const FilmLayer& layer = m_layers.at(m_layer->currentIndex() / 2);
    const bool isGamma = m_layer->currentIndex() % 2 == 0;
    const Points& cells = isGamma ? layer.gamma : layer.beta;
    // A DGP's gammas are positive, and leave an input as it is at 1.
    const float centre = isGamma && std::ranges::min(cells.values) > 0 ? 1 : 0;
    m_film->setFigure(
        {.x = cellAxis(tr("Unit"), cells.width),
         .y = cellAxis({}, cells.size(), m_scope->contextNames()),
         .heatmap = {.cells = cells,
                     .scale = ColourScale::around(centre, cells.values),
                     .describe = [cells, names = m_scope->contextNames()](std::size_t row, std::size_t unit) {
                         return tr("%1, unit %2: %3")
                             .arg(names[static_cast<qsizetype>(row)], QString::number(unit),
                                  describeScore(cells[row][unit]));
                     }}});
}

} // namespace oddscope
