#include "widgets/explore/map/case_scatter.h"

#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "widgets/common/captions.h"
#include "widgets/common/controls.h"
#include "widgets/document/selection.h"
#include "widgets/export/figure_menu.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/samples/sample_view.h"

#include <QPushButton>

#include <algorithm>

#include <QAbstractItemView>

namespace oddscope {

CaseScatter::CaseScatter(const QString& name, Scope& scope, Drag drag, const std::optional<Colouring>& own)
    : ScatterView(name),
      m_scope(&scope),
      m_usualDrag(drag),
      m_colourings(colouringsOf(scope.document().dataset(), scope.contextNames(), scope.thresholds())),
      m_colour(makeCombo(name + "Colour", tr("Colours"))),
      m_isColourChosen(own.has_value()),
      m_cases(std::make_shared<std::vector<ScoredCase>>()),
      m_painting(*this, scope, [this] { paint(figure(), Zoom::Keep); }),
      m_marking(*this, scope, [this] { markDot(selectedDot()); })
{
    setDrag(drag);
    if (own) {
        m_colourings.insert(m_colourings.begin(), *own);
    }
    for (const Colouring& colouring : m_colourings) {
        m_colour->addItem(colouring.name, colouring.id);
    }
    m_colour->setMaximumWidth(144);
    m_colour->view()->setMinimumWidth(220);

    Selection& selection = scope.document().selection();
    connect(m_colour, &QComboBox::activated, this, [this] {
        m_isColourChosen = true;
        m_painting.renew();
    });
    connect(&scope, &Scope::changed, this, [this] { displayMessage({}); });
    connect(&scope, &Scope::thresholdsChanged, this, [this] {
        if (m_colourings.at(m_colour->currentIndex()).followsThresholds) {
            m_painting.renew();
        }
    });
    m_painting.renewOn(&selection, &Selection::groupChanged);
    m_marking.renewOn(&selection, &Selection::changed);
    connect(this, &ScatterView::dotPicked, this, [this, &selection](std::size_t dot) {
        const Case source = cases()[dot].source;
        selection.select({.sample = source.sample, .context = source.context});
        emit m_scope->playRequested();
    });
    connect(this, &ScatterView::dotsLassoed, this, [this](const std::vector<std::size_t>& dots) {
        std::vector<ScoredCase> group(dots.size());
        std::ranges::transform(dots, group.begin(), [this](std::size_t dot) { return cases()[dot]; });
        m_scope->selectGroup(tr("Lassoed"), std::move(group));
    });
}

void CaseScatter::addToolsTo(QBoxLayout* row)
{
    QPushButton* lasso = makeIconButton(
        objectName() + "Lasso", tr("Lasso: drag around samples to list them. Shift and a drag do the same."), "lasso");
    lasso->setCheckable(true);
    connect(lasso, &QPushButton::toggled, this, [this](bool isOn) { setDrag(isOn ? Drag::Lasso : m_usualDrag); });
    QPushButton* all = makeIconButton(objectName() + "ShowAll", tr("Show all (Home)"), "fit");
    connect(all, &QPushButton::clicked, this, &ScatterView::showAll);
    row->addWidget(m_colour);
    row->addStretch();
    row->addWidget(lasso);
    row->addWidget(all);
}

void CaseScatter::offerExport(const QString& kind, std::function<QJsonObject()> options)
{
    FigureMenu::addTo(*this, &m_scope->document(), [this, kind, options = std::move(options)] {
        FigureRecipe recipe = m_scope->recipeFor(kind, options());
        recipe.options["colours"] = m_colour->currentData().toString();
        return recipe;
    });
}

void CaseScatter::display(Cases cases, Figure figure, Zoom zoom)
{
    m_cases = std::move(cases);

    if (!m_isColourChosen) {
        m_colour->setCurrentIndex(std::max(0, m_colour->findData(usualColouring(m_scope->experiment()))));
    }
    paint(std::move(figure), zoom);
    markDot(selectedDot());
}

void CaseScatter::displayMessage(const QString& message)
{
    moveCursor({});
    display(std::make_shared<std::vector<ScoredCase>>(), {.message = message});
}

std::optional<std::size_t> CaseScatter::selectedDot() const
{
    const std::optional<Selection::Item>& item = m_scope->document().selection().current();
    const ScoredCase* found = item ? findCase(cases(), item->sample, item->context) : nullptr;
    return found != nullptr ? std::optional<std::size_t>(found - cases().data()) : std::nullopt;
}

QString CaseScatter::describeDot(std::size_t index) const
{
    const ScoredCase& each = cases()[index];
    return describeSample(m_scope->document().dataset(), each.source.sample) + '\n' + m_scope->describeRole(each) +
           '\n' +
           (m_scope->flags(each) ? tr("Flagged, score %1") : tr("Passed, score %1")).arg(describeScore(each.score));
}

void CaseScatter::paint(Figure figure, Zoom zoom)
{
    colourDots(figure, m_cases, m_colourings.at(m_colour->currentIndex()), m_scope->experiment().dataset);
    const Selection::Group* group = m_scope->document().selection().group().get();
    for (std::size_t index = 0; index < cases().size(); ++index) {
        figure.dots[index].isFaded = group != nullptr && !group->members.contains(cases()[index].source);
    }
    setFigure(std::move(figure), zoom);
}

QString describeShapes(const std::vector<ScoredCase>& cases)
{
    const auto has = [&cases](Role role) { return std::ranges::contains(cases, role, &ScoredCase::role); };
    if (!has(Role::Novel)) {
        return {};
    }
    return has(Role::Unused) ? CaseScatter::tr("● normal or no label  ◆ novel. ")
                             : CaseScatter::tr("● normal  ◆ novel. ");
}

QString describePart(std::size_t shown, std::size_t candidates)
{
    return shown < candidates ? CaseScatter::tr("Shown: %1 of %2, stratified by context and class. ")
                                    .arg(countText(shown), countText(candidates))
                              : QString();
}

} // namespace oddscope
