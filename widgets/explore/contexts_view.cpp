#include "widgets/explore/contexts_view.h"

#include "core/project/decisions.h"
#include "widgets/common/captions.h"
#include "widgets/export/figure_menu.h"
#include "widgets/figures/context_matrices.h"
#include "widgets/figures/recipe.h"

#include <QBoxLayout>
#include <QGridLayout>

#include <algorithm>

namespace oddscope {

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
    for (const auto& [view, kind] : {std::pair(m_crossScores, "matrix-scores"),
                                     {m_confusion, "matrix-discriminator"},
                                     {m_distances, "matrix-distances"},
                                     {m_film, "matrix-film"}}) {
        FigureMenu::addTo(*view, &scope.document(), [this, kind = kind] {
            return FigureRecipe{.kind = kind,
                                .options = {{"run", referenceTo(*m_scope->run())}, {"part", m_layer->currentIndex()}}};
        });
    }
    connect(&m_comparing, &Worker::failed, this, [this] { showMessage(tr("The contexts could not be compared.")); });
    connect(m_layer, &QComboBox::activated, this, &ContextsView::drawFilm);
}

void ContextsView::compare()
{
    const bool areSeveral = m_scope->contextNames().size() > 1;
    m_crossTitle->setText(tr("Mean score under each context"));
    m_distanceTitle->setText(tr("Distances between contexts"));
    m_layer->hide();
    showMessage(areSeveral ? tr("Comparing the contexts…")
                           : tr("There is one context only.\nAdd more on the Contexts page."));
    if (areSeveral) {
        m_comparing.requestWithModel(compareContexts,
                                     [this](const ContextComparison& comparison) { adopt(comparison); });
    }
}

void ContextsView::showMessage(const QString& message)
{
    for (FigureView* view : {m_crossScores, m_confusion, m_distances, m_film}) {
        view->setFigure({.message = message});
    }
}

void ContextsView::adopt(const ContextComparison& comparison)
{
    const QStringList& names = m_scope->contextNames();
    m_crossScores->setFigure(crossScoreMatrix(comparison, names));
    m_confusion->setFigure(discriminatorMatrix(comparison, names));
    m_distances->setFigure(distanceMatrix(comparison, names));
    if (comparison.scoredPerContext > 0) {
        m_crossTitle->setText(tr("Mean score under each context, of up to %1 held-out samples")
                                  .arg(countText(comparison.scoredPerContext)));
    }
    m_layers = comparison.conditioning.layers;
    if (!m_layers.empty()) {
        m_distanceTitle->setText(comparison.conditioning.embeddings.width > 0
                                     ? tr("Distances between the contexts' embeddings; 1 is the farthest")
                                     : tr("Distances between the contexts' gammas and betas; 1 is the farthest"));
    }
    m_layer->clear();
    for (const FilmLayer& layer : m_layers) {
        m_layer->addItems({tr("%1, gamma").arg(layer.name.c_str()), tr("%1, beta").arg(layer.name.c_str())});
    }
    m_layer->setVisible(!m_layers.empty());
    drawFilm();
}

void ContextsView::drawFilm()
{
    m_film->setFigure(filmMatrix(m_layers, m_scope->contextNames(), std::max(0, m_layer->currentIndex())));
}

} // namespace oddscope
