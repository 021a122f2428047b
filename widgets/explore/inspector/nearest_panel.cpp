#include "widgets/explore/inspector/nearest_panel.h"

#include "core/data/dataset.h"
#include "core/data/tables/column_roles.h"
#include "core/data/tables/table_column.h"
#include "core/detectors/detector.h"
#include "core/experiment/experiment.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/field.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/project/run_record.h"
#include "widgets/common/captions.h"
#include "widgets/figures/sample_figures.h"
#include "widgets/samples/sample_view.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QModelIndex>

#include <algorithm>

namespace oddscope {
namespace {

constexpr std::size_t neighbourCount = 5;

/// A number is apart by its share of the column's range, and a category wholly or not at all.
std::vector<BarList::Entry> compareRows(const std::vector<Field>& fields, const Dataset& own, SampleId one,
                                        const Dataset& dataset, SampleId other)
{
    std::vector<BarList::Entry> entries;
    for (const Field& field : fields) {
        const TableColumn& column = dataset.table[field.column];
        const QStringList texts{column.name, own.cellText(one, field.column), dataset.cellText(other, field.column)};
        const float gap = std::abs(own.samples.frames(one)[field.column] - dataset.samples.frames(other)[field.column]);
        const bool isMeasured = !field.isCategorical && gap > 0;
        entries.push_back({.texts = texts,
                           .fraction = isMeasured ? std::min(1.0F, gap / (column.range.second - column.range.first))
                                                  : static_cast<float>(texts[1] != texts[2])});
    }
    std::ranges::stable_sort(entries, std::greater(), &BarList::Entry::fraction);
    return entries;
}

} // namespace

NearestPanel::NearestPanel(Inspection& scope, const Dataset& dataset)
    : m_scope(&scope),
      m_dataset(&dataset),
      m_strip(new SampleGrid("nearest", dataset, *m_chosen)),
      m_pictures(new SideBySide("nearest", dataset.kind, tr("Normal"), m_row)),
      m_finding(*this, scope, [this] { find(); })
{
    m_chosen->setParent(m_strip);
    m_strip->setFixedHeight(84);
    m_strip->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_strip->setAccessibleName(tr("Nearest normal samples, with their distances"));
    m_name->setObjectName("nearestName");
    m_row->setColumnWidth(1, 112);
    m_row->setColumnWidth(2, 112);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(
        makeParagraph(tr("Normal training samples, by distance. Double-click to inspect one."), Look::Muted));
    layout->addWidget(m_strip);
    layout->addWidget(m_name);
    layout->addWidget(m_pictures, 1);

    m_finding.renewOn(&scope, &Inspection::selectedChanged);
    const auto say = [this](const QString& text) {
        m_strip->setTiles({}, text);
        compare();
    };
    connect(&m_finding, &Worker::lingers, this, [say] { say(tr("Searching the training samples…")); });
    connect(&m_finding, &Worker::failed, this, say);
    connect(m_chosen, &Selection::changed, this, &NearestPanel::compare);
    connect(m_strip, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (const std::optional<ScoredCase> selected = m_scope->selected()) {
            m_scope->selectKnown(
                {.sample = m_strip->tiles()[index.row()].item.sample, .context = selected->source.context});
            emit m_scope->playRequested();
        }
    });
}

FigureOffer NearestPanel::offer() const
{
    const Tile* chosen = m_strip->selectedTile();
    const std::optional<ScoredCase>& selected = m_scope->selected();
    if (chosen == nullptr || !selected || m_dataset->kind == DataKind::Table) {
        return {};
    }
    return {.draw =
                [data = m_scope->selectedData(), sample = selected->source.sample, known = m_dataset->samples,
                 other = chosen->item.sample](JobControl& /*control*/) {
                    return sideBySideFigure(*data, sample, known.frames(other), tr("Nearest normal"));
                },
            .name = "nearest",
            .recipe =
                m_scope->recipeForSelected("nearest", {{"rank", static_cast<int>(chosen - m_strip->tiles().data())}})};
}

void NearestPanel::find()
{
    const std::optional<ScoredCase>& selected = m_scope->selected();
    if (!selected) {
        return;
    }
    if (!m_scope->model().hasSamplesOf(selected->source.context)) {
        m_strip->setTiles({}, tr("This context was added later, so the project does not have its samples."));
        compare();
        return;
    }
    m_finding.requestWithModel(
        [finder = m_finder, data = m_scope->selectedData(), source = selected->source](
            Detector& detector, const Experiment& experiment, const RunRecord& record, JobControl& control) {
            std::vector<Tile> tiles;
            for (const NearestNormals::Match& match :
                 finder->find(detector, experiment, record, data->samples, source, neighbourCount, control)) {
                tiles.push_back({.item = {.sample = match.sample, .context = {}}, .score = match.distance});
            }
            return tiles;
        },
        [this](const std::vector<Tile>& tiles) {
            m_strip->setTiles(tiles, tr("This context has no other normal training sample."));
            if (!tiles.empty()) {
                m_chosen->select(tiles.front().item);
            }
            compare();
        });
}

void NearestPanel::compare()
{
    const Tile* chosen = m_strip->selectedTile();
    const std::optional<ScoredCase>& selected = m_scope->selected();
    m_pictures->setVisible(chosen != nullptr);
    m_name->clear();
    if (chosen == nullptr || !selected) {
        return;
    }
    const Dataset& dataset = *m_dataset;
    m_name->setText(describeSample(dataset, chosen->item.sample));
    if (dataset.kind == DataKind::Table) {
        m_row->setEntries(compareRows(m_scope->model().fields(), *m_scope->selectedData(), selected->source.sample,
                                      dataset, chosen->item.sample));
    } else {
        m_pictures->showPictures(*m_scope->selectedData(), selected->source.sample,
                                 dataset.samples.frames(chosen->item.sample));
    }
}

} // namespace oddscope
