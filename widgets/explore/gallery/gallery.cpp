#include "widgets/explore/gallery/gallery.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/experiment/review/marks.h"
#include "core/numeric/error.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "widgets/common/captions.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/document/document.h"
#include "widgets/document/selection.h"
#include "widgets/export/figure_menu.h"
#include "widgets/figures/gallery_ranking.h"
#include "widgets/figures/sample_figures.h"

#include <QBoxLayout>
#include <QKeySequence>
#include <QShortcut>
#include <QSizePolicy>

#include <algorithm>
#include <tuple>

#include <QAbstractItemView>

namespace oddscope {

Gallery::Gallery(Scope& scope)
    : m_scope(&scope),
      m_list(makeSampleView("gallery", scope.document().dataset(), scope.document().selection())),
      m_ranking(*this, scope, [this] { rank(); })
{
    auto* right = new QVBoxLayout;
    right->addLayout(makeTools());
    right->addWidget(m_list->widget(), 1);
    m_list->widget()->setMinimumHeight(82);
    m_list->widget()->setAccessibleName(tr("Gallery"));
    auto* left = new QVBoxLayout;
    left->addWidget(m_matrix, 1);
    left->addWidget(m_elsewhere);
    left->addWidget(m_group);
    m_matrix->addMenu(new FigureMenu("confusion", &scope.document(), [this] {
        return FigureOffer{.draw = [counts = m_counts](JobControl& /*control*/) { return confusionFigure(counts); },
                           .name = "confusion",
                           .recipe = recipeFor("confusion")};
    }));
    m_elsewhere->setObjectName("marksElsewhere");
    m_elsewhere->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_elsewhere->hide();
    m_group->setToolTip(tr("Only these are counted and listed. Click to go back to all test samples."));
    m_group->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_group->hide();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(gap);
    columns->addLayout(left);
    columns->addLayout(right, 1);
    body()->addLayout(columns);

    Selection& selection = scope.document().selection();
    const auto rankAgain = [this](Selected selected) {
        m_selected = selected;
        m_ranking.renew();
    };
    connect(&scope, &Scope::changed, this, [this, rankAgain] {
        m_ranked = nullptr;
        const std::optional<Selection::Item>& item = m_scope->document().selection().current();
        const bool isElsewhere = m_scope->context() && item && item->context != m_scope->context();
        rankAgain(isElsewhere ? Selected::MovesToFirst : Selected::Stays);
    });
    connect(&selection, &Selection::groupChanged, this, [rankAgain] { rankAgain(Selected::MovesToFirst); });
    connect(m_search, &QLineEdit::textChanged, this, [rankAgain] { rankAgain(Selected::MovesToFirst); });
    connect(m_order, &QComboBox::activated, this, [rankAgain] { rankAgain(Selected::MovesToFirst); });
    connect(m_group, &QPushButton::clicked, this, [&selection] { selection.setGroup(nullptr); });
    connect(m_show, &QComboBox::currentIndexChanged, this, [this] {
        sift(SampleView::Scroll::ToSelection);
        settleSelection(Selected::MovesToFirst);
    });
    connect(m_matrix, &ConfusionMatrix::clicked, this, &Gallery::listCell);

    connect(&scope, &Scope::thresholdsChanged, this, [this, rankAgain] {
        sift(SampleView::Scroll::Stay);
        if (static_cast<Ordering::By>(m_order->currentIndex()) == Ordering::By::Threshold) {
            rankAgain(Selected::Stays);
        }
    });
    connect(&scope.document().decisions(), &DecisionKeeper::marksChanged, this, [this, rankAgain] {
        sift(SampleView::Scroll::Stay);
        // A search looks in notes too.
        if (!m_search->text().isEmpty()) {
            rankAgain(Selected::Stays);
        }
    });
}

QLayout* Gallery::makeTools()
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setToolTip(tr("Words from names, values and notes, or terms such as class=7 and \"amount>5000\"."));
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(80);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, qOverload<>(&QWidget::setFocus));
    connect(m_search, &QLineEdit::returnPressed, m_list->widget(), qOverload<>(&QWidget::setFocus));
    for (const GalleryFilter& filter : m_filters) {
        m_show->addItem(filter.name);
    }
    m_order->addItems({tr("Highest score"), tr("Lowest score"), tr("Near threshold"), tr("As in the data")});
    for (const QString& name : columnNamesOf(m_scope->document().dataset())) {
        m_order->addItem(tr("By %1").arg(name));
    }
    m_order->setMaximumWidth(136);
    m_order->view()->setMinimumWidth(220);
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_search, 1);
    tools->addWidget(m_show);
    tools->addWidget(m_order);
    tools->addWidget(new FigureMenu("gallery", &m_scope->document(), [this] {
        return FigureOffer{
            .draw =
                [model = m_scope->model(), cases = firstCasesOf(m_list->tiles())](JobControl& /*control*/) {
                    return galleryFigure(*model.experiment->dataset, model.fields(), cases);
                },
            .name = "gallery",
            .recipe = recipeFor("gallery")};
    }));
    return tools;
}

FigureRecipe Gallery::recipeFor(const QString& kind) const
{
    // A lasso's samples have no description that would outlast the run.
    return m_scope->document().selection().group() ? FigureRecipe()
                                                   : m_scope->recipeFor(kind, {{"filter", m_show->currentIndex()},
                                                                               {"search", m_search->text()},
                                                                               {"order", m_order->currentIndex()}});
}

void Gallery::selectNext()
{
    const Tile* tile = m_list->selectedTile();
    if (tile != nullptr && tile != &m_list->tiles().back()) {
        m_scope->document().selection().select(std::next(tile)->item);
    }
}

void Gallery::rank()
{

    Document& document = m_scope->document();
    const RankingQuery query{.experiment = document.experiment(),
                             .run = m_scope->run(),
                             .context = m_scope->context(),
                             .group = document.selection().group(),
                             .search = m_search->text(),
                             .marks = document.decisions().marks(),
                             .ordering = Ordering::at(m_order->currentIndex()),
                             .thresholds = m_scope->thresholds()};
    m_ranking.request(
        [query](JobControl& control) {
            try {
                return std::pair(std::make_shared<const std::vector<ScoredCase>>(rankCases(query, control)), QString());
            } catch (const Error& error) {
                return std::pair(std::make_shared<const std::vector<ScoredCase>>(), QString(error.what()));
            }
        },
        [this, group = query.group](const auto& outcome) {
            std::tie(m_ranked, m_searchError) = outcome;
            m_group->setVisible(group != nullptr);
            m_group->setText(group ? group->name : QString());
            sift(SampleView::Scroll::ToSelection);
            settleSelection(m_selected);
        });
}

void Gallery::sift(SampleView::Scroll scroll)
{
    if (!m_ranked) {
        return;
    }
    const GalleryFilter& filter = m_filters.at(m_show->currentIndex());
    const CaseMarks& marks = m_scope->document().decisions().marks();
    Sifted sifted = siftCases(*m_ranked, filter, m_scope->thresholds(), marks);
    const std::size_t elsewhere = marks.all().size() + marks.outdated().size() - sifted.markedCount;
    m_counts = sifted.counts;
    m_matrix->display(m_counts, filter.cell);
    m_elsewhere->setText(tr("Marks on other samples: %1. The export has all.").arg(countText(elsewhere)));
    m_elsewhere->setVisible(filter.isOfMarks && elsewhere > 0);
    m_list->setTiles(std::move(sifted.tiles),
                     m_searchError.isEmpty()
                         ? tr("No sample matches. List all, clear the search, or choose another context.")
                         : m_searchError,
                     scroll);
}

void Gallery::settleSelection(Selected selected)
{
    Selection& selection = m_scope->document().selection();
    if (m_ranked && !m_list->tiles().empty() && (!selection.current() || (selected == Selected::MovesToFirst))) {
        selection.select(m_list->tiles().front().item);
    }
}

void Gallery::listCell(ConfusionCell cell)
{
    const auto index =
        static_cast<int>(std::ranges::find(m_filters, std::optional(cell), &GalleryFilter::cell) - m_filters.begin());
    m_show->setCurrentIndex(index == m_show->currentIndex() ? 0 : index);
}

} // namespace oddscope
