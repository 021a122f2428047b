#include "widgets/explore/latent/latent_view.h"

#include "core/detectors/registry.h"

#include <QCheckBox>

#include <numeric>

namespace oddscope {
namespace {

constexpr std::size_t mostDots = 20'000;
constexpr int firstColumnColouring = static_cast<int>(LatentLook::Colouring::Column);

} // namespace

LatentView::LatentView(Document& document) : m_document(&document), m_panel(new DecodingPanel(document.dataset().kind))
{
    std::ranges::generate(m_models, [] { return std::make_shared<Reconstructor>(); });
    m_hint->setObjectName("latentHint");
    m_scatter->setAccessibleName(tr("Latent space"));
    auto* middle = new QHBoxLayout;
    middle->setSpacing(gap);
    middle->addWidget(m_scatter, 1);
    if (document.dataset().kind == DataKind::Table) {
        m_sideCard = new Card;
        m_sideCard->body()->addWidget(m_panel);
        m_sideCard->hide();
    } else {
        middle->addWidget(m_panel);
    }
    body()->addLayout(makeTools());
    body()->addWidget(m_error);
    body()->addLayout(middle, 1);
    body()->addWidget(m_hint);

    for (const Worker* worker : {&m_mapper, &m_decoder, &m_gridDecoder}) {
        connect(worker, &Worker::failed, m_error, &Notice::say);
    }
    connect(&document.selection(), &Selection::changed, this, &LatentView::followSelection);
    connect(m_scatter, &ScatterView::cursorMoved, this, &LatentView::decode);
    connect(m_scatter, &ScatterView::dotPicked, this, [this](std::size_t dot) {
        const Case source = m_map->cases[m_shown[dot]].source;
        m_document->selection().select({.sample = source.sample, .context = source.context});
    });
}

QLayout* LatentView::makeTools()
{
    auto* choices = new QHBoxLayout;
    m_across = addCombo(choices, "latentAcross", tr("Across"));
    m_up = addCombo(choices, "latentUp", tr("Up"));
    m_colour = addCombo(choices, "latentColour", tr("Colour"));
    m_colour->setMaximumWidth(180);
    choices->addStretch();
    m_colour->addItems({tr("Context"), tr("Normal or novel"), tr("Score")});
    const Dataset& dataset = m_document->dataset();
    for (const Column& column : dataset.columns) {
        m_colour->addItem(column.name);
    }
    // By class, unless that says no more than the contexts or the shapes do.
    const Column* label = dataset.findColumn(m_document->protocol().scheme.labelColumn);
    if (label != nullptr && label->values.size() > 2) {
        m_colour->setCurrentIndex(firstColumnColouring + static_cast<int>(label - dataset.columns.data()));
    } else if (m_document->experiment().contexts().size() < 2) {
        m_colour->setCurrentIndex(static_cast<int>(LatentLook::Colouring::Score));
    }
    for (const QComboBox* combo : {m_across, m_up, m_colour}) {
        connect(combo, &QComboBox::activated, this, &LatentView::redraw);
    }

    auto* switches = new QHBoxLayout;
    switches->setSpacing(pageMargin);
    const auto addSwitch = [&](const QString& name, const QString& text, const QString& help,
                               void (LatentView::*follow)()) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setToolTip(help);
        switches->addWidget(box);
        connect(box, &QCheckBox::toggled, this, follow);
        return box;
    };
    m_uncertainty =
        addSwitch("latentUncertainty", tr("Uncertainty"),
                  tr("Ellipses of two posterior deviations, around up to 400 of the samples."), &LatentView::redraw);
    m_grid =
        addSwitch("latentGrid", tr("Decodings"),
                  tr("What the plane through the selected sample decodes to. A table's row is a bar for each column."),
                  &LatentView::refreshBackdrop);
    m_training = addSwitch("latentTraining", tr("Training samples too"),
                           tr("Otherwise only the test samples are shown."), &LatentView::refreshMap);
    switches->addStretch();
    auto* rows = new QVBoxLayout;
    rows->addLayout(choices);
    rows->addLayout(switches);
    return rows;
}

void LatentView::display(const RunPointer& run, std::optional<ContextId> context)
{
    const bool isOtherContext = std::exchange(m_context, context) != context;
    if (std::exchange(m_run, run) != run) {
        m_mapper.cancel();
        m_mapped = {};
        adopt(nullptr);
        refreshMap();
    } else if (isOtherContext) {
        redraw();
    }
}

std::optional<ScoredCase> LatentView::selectedCase() const
{
    const std::optional<std::size_t> dot = selectedDot();
    return dot ? std::optional(m_map->cases[m_shown[*dot]]) : std::nullopt;
}

void LatentView::showEvent(QShowEvent* /*event*/)
{
    refreshMap();
    followSelection();
    showPanel();
}

void LatentView::hideEvent(QHideEvent* /*event*/)
{
    showPanel();
}

void LatentView::showPanel()
{
    const bool hasContents = m_map && (m_map->points.width > 0 || !m_map->relevance.ofInputs.empty());
    (m_sideCard != nullptr ? static_cast<QWidget*>(m_sideCard) : m_panel)->setVisible(hasContents && !isHidden());
}

void LatentView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && m_map) {
        redraw();
    }
    Card::changeEvent(event);
}

void LatentView::refreshMap()
{
    const std::pair wanted(m_run, m_training->isChecked());
    if (!isVisible() || !m_run || std::exchange(m_mapped, wanted) == wanted) {
        return;
    }
    m_error->say({});
    m_hint->setText(tr("Placing the samples…"));
    m_mapper.request(
        [model = m_models[0], experiment = m_document->experiment(), wanted](JobControl& control) {
            const auto& [run, withTraining] = wanted;
            return std::make_shared<const LatentMap>(mapLatentSpace(model->detectorOf(experiment, run), experiment,
                                                                    run->record(), withTraining, mostDots, control));
        },
        [this](std::shared_ptr<const LatentMap> map) { adopt(std::move(map)); });
}

void LatentView::adopt(std::shared_ptr<const LatentMap> map)
{
    const bool isOtherRun = !m_map || !map;
    m_map = std::move(map);
    const std::size_t width = m_map ? m_map->points.width : 0;
    const Relevance relevance = m_map ? m_map->relevance : Relevance();
    m_panel->setRelevance(m_document->experiment(), relevance);
    showPanel();
    if (isOtherRun) {
        // It starts on the two dimensions that matter most.
        std::vector<int> order(width);
        std::iota(order.begin(), order.end(), 0);
        if (!relevance.ofLatents.empty()) {
            std::ranges::stable_sort(order, std::greater(),
                                     [&relevance](int dimension) { return relevance.ofLatents[dimension]; });
        }
        for (QComboBox* combo : {m_across, m_up}) {
            combo->clear();
            for (std::size_t dimension = 1; dimension <= width; ++dimension) {
                combo->addItem(tr("Latent %1").arg(dimension));
            }
            combo->setCurrentIndex(width == 0 ? -1 : order[combo == m_up && width > 1 ? 1 : 0]);
        }
    }
    for (QWidget* tool : std::initializer_list<QWidget*>{m_across, m_up, m_colour, m_uncertainty, m_grid, m_training}) {
        tool->setEnabled(width > 0);
    }
    redraw();
}

void LatentView::redraw()
{
    m_decoder.cancel();
    m_gridDecoder.cancel();
    m_shown.clear();
    for (std::size_t index = 0; m_map && index < m_map->cases.size(); ++index) {
        if (const ContextId own = m_map->cases[index].source.context; m_context.value_or(own) == own) {
            m_shown.push_back(index);
        }
    }
    Figure figure = m_map ? latentFigure(*m_map, m_shown, m_document->experiment(), look()) : Figure();
    m_hint->clear();
    if (m_map && m_map->points.width == 0) {
        figure.message = tr("This run has no latent space.\nChoose a DGP of two layers\nor more, or a VAE.");
    } else if (m_map) {
        const bool isPart = m_map->cases.size() < m_map->candidateCount;
        m_hint->setText(tr("● normal  ◆ novel. Click a sample to select it, drag to decode, and scroll to zoom.") +
                        (isPart ? tr(" Shown: %1 of %2, the highest scores and a random part.")
                                      .arg(countText(m_map->cases.size()), countText(m_map->candidateCount))
                                : ""));
    }
    m_scatter->setFigure(std::move(figure));
    followSelection();
}

void LatentView::followSelection()
{
    if (!isVisible()) {
        return;
    }
    const std::optional<std::size_t> dot = selectedDot();
    m_scatter->markDot(dot);
    if (m_shown.empty()) {
        return;
    }
    const std::size_t index = m_shown[dot.value_or(0)];
    m_anchor.assign(m_map->meanOf(index).begin(), m_map->meanOf(index).end());
    m_anchorContext = m_map->cases[index].source.context;
    const QPointF place = m_scatter->figure().dots[dot.value_or(0)].place;
    m_scatter->moveCursor(place);
    decode(place);
    refreshBackdrop();
}

void LatentView::decode(QPointF place)
{
    // A new request would drop the one under way, and so a steady drag would never show any.
    if (m_decoder.isBusy()) {
        m_nextPlace = place;
        return;
    }
    m_nextPlace.reset();
    std::vector<float> point = m_anchor;
    point[look().across] = static_cast<float>(place.x());
    point[look().up] = static_cast<float>(place.y());
    QString where = tr("Decoded at %1, %2").arg(place.x(), 0, 'f', 2).arg(place.y(), 0, 'f', 2);
    if (methodNamed(m_run->record().spec.method).usesContext && m_document->experiment().contexts().size() > 1) {
        where = tr("%1 in %2").arg(where, m_document->experiment().contexts().at(m_anchorContext.index()).name);
    }
    m_decoder.request(
        [model = m_models[1], experiment = m_document->experiment(), run = m_run, point,
         context = m_anchorContext](JobControl& /*control*/) {
            return model->detectorOf(experiment, run).decode(experiment.dataset->samples, point, context).front();
        },
        [this, where](const Reconstruction& decoded) {
            m_panel->setDecoding(m_document->experiment(), decoded, where);
            if (m_nextPlace) {
                decode(*m_nextPlace);
            }
        });
}

void LatentView::refreshBackdrop()
{
    m_gridDecoder.cancel();
    if (!m_grid->isChecked() || m_shown.empty()) {
        m_scatter->setBackdrop({});
        return;
    }
    m_gridDecoder.request(
        [model = m_models[2], experiment = m_document->experiment(), run = m_run,
         axes = Figure{.x = m_scatter->figure().x, .y = m_scatter->figure().y}, look = look(), anchor = m_anchor,
         context = m_anchorContext](JobControl& /*control*/) {
            return decodedGrid(model->detectorOf(experiment, run), *experiment.dataset, axes, look, anchor, context);
        },
        [this](const std::vector<Figure::Picture>& pictures) { m_scatter->setBackdrop(pictures); });
}

LatentLook LatentView::look() const
{
    const int colour = m_colour->currentIndex();
    return {.across = static_cast<std::size_t>(m_across->currentIndex()),
            .up = static_cast<std::size_t>(m_up->currentIndex()),
            .colouring = static_cast<LatentLook::Colouring>(std::min(colour, firstColumnColouring)),
            .column = static_cast<std::size_t>(std::max(0, colour - firstColumnColouring)),
            .showsUncertainty = m_uncertainty->isChecked()};
}

std::optional<std::size_t> LatentView::selectedDot() const
{
    const std::optional<Selection::Item>& wanted = m_document->selection().current();
    const auto found = std::ranges::find_if(m_shown, [&](std::size_t index) {
        const Case source = m_map->cases[index].source;
        return wanted && wanted->sample == source.sample && wanted->context.value_or(source.context) == source.context;
    });
    return found == m_shown.end() ? std::nullopt : std::optional<std::size_t>(found - m_shown.begin());
}

} // namespace oddscope
