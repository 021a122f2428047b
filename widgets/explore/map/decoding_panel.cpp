#include "widgets/explore/map/decoding_panel.h"

#include "core/data/tables/column_roles.h"
#include "widgets/explore/inspector/explanation.h"
#include "widgets/samples/row_entries.h"
#include "widgets/samples/sample_picture.h"

#include <QHeaderView>

#include <algorithm>

namespace oddscope {
namespace {

/// A column that is no feature has NaN, which this passes over.
float largestOf(const std::vector<float>& values)
{
    return std::ranges::fold_left(values, std::numeric_limits<float>::min(),
                                  [](float most, float value) { return std::fmax(most, value); });
}

} // namespace

DecodingPanel::DecodingPanel(DataKind kind)
{
    const bool isTable = kind == DataKind::Table;
    m_where->setObjectName("decodedAt");
    const QString meaning =
        tr("How fast the model's output changes along it: its inverse length scale, as training learned it.");
    m_dimensions->horizontalHeader()->setToolTip(meaning);
    m_dimensions->setColumnWidth(1, 160);
    m_columns->horizontalHeader()->setToolTip(meaning);
    m_columns->setColumnWidth(1, 150);
    m_columns->setColumnWidth(2, 84);
    m_inputsCaption->setText(kind == DataKind::Audio ? tr("Relevance of each band") : tr("Relevance of each pixel"));
    m_inputs->setToolTip(meaning);
    m_dimensions->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_where, 0, 0);
    layout->addWidget(m_inputsCaption, 0, 1);
    layout->addWidget(m_decoded, 1, 0);
    layout->addWidget(m_inputs, 1, 1);
    layout->addWidget(m_columns, 1, 0, 1, 2);
    layout->addWidget(m_dimensions, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, isTable ? 0 : 1);
    m_columns->setVisible(isTable);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_dimensions, m_decoded, m_inputsCaption, m_inputs}) {
        widget->hide();
    }
}

void DecodingPanel::setRelevance(const Experiment& experiment, Relevance relevance)
{
    m_relevance = std::move(relevance);
    std::vector<BarList::Entry> dimensions;
    dimensions.reserve(m_relevance.ofLatents.size());
    for (const float value : m_relevance.ofLatents) {
        dimensions.push_back(
            {.texts = {QString::number(dimensions.size() + 1)}, .fraction = value / largestOf(m_relevance.ofLatents)});
    }
    m_dimensions->setEntries(dimensions);
    m_dimensions->setFixedHeight(
        m_dimensions->horizontalHeader()->sizeHint().height() + 2 +
        (std::min(static_cast<int>(dimensions.size()), experiment.dataset->kind == DataKind::Table ? 3 : 6) *
         m_dimensions->verticalHeader()->defaultSectionSize()));
    m_dimensions->setVisible(!dimensions.empty());
    m_where->clear();
    m_decoded->hide();

    const Dataset& dataset = *experiment.dataset;
    const bool hasPicture = dataset.kind != DataKind::Table && !m_relevance.ofInputs.empty();
    m_inputsCaption->setVisible(hasPicture);
    m_inputs->setVisible(hasPicture);
    if (hasPicture) {
        const ColourScale scale = ColourScale::ofSizes(m_relevance.ofInputs);
        m_inputs->setPicture(pictureOf(dataset, m_relevance.ofInputs, scale), scale);
    }
    listColumns(experiment, nullptr);
}

void DecodingPanel::setDecoding(const Experiment& experiment, const Reconstruction& decoded, const QString& where)
{
    const Dataset& dataset = *experiment.dataset;
    m_where->setText(where);
    if (dataset.kind == DataKind::Table) {
        listColumns(experiment, &decoded);
    } else {
        const ColourScale scale = ColourScale::ofSamples(dataset);
        m_decoded->setPicture(pictureOf(dataset, decoded.frames, scale), scale);
        m_decoded->show();
    }
}

void DecodingPanel::sayNothingIsDecoded()
{
    m_where->setText(tr("Nothing to decode"));
}

void DecodingPanel::listColumns(const Experiment& experiment, const Reconstruction* decoded)
{
    const std::vector<float>& relevance = m_relevance.ofInputs;
    const float largest = largestOf(relevance);
    std::vector<BarList::Entry> entries;
    for (const Field& field : fieldsOf(*experiment.dataset, experiment.protocol())) {
        entries.push_back(
            {.texts = {experiment.dataset->table[field.column].name,
                       decoded != nullptr ? describePrediction(*experiment.dataset, field, *decoded) : QString()},
             .fraction = relevance.empty() ? std::nullopt : std::optional(relevance[field.column] / largest)});
    }
    std::ranges::stable_sort(entries, std::greater(), &BarList::Entry::fraction);
    m_columns->setEntries(entries);
    m_columns->setColumnHidden(1, decoded == nullptr);
    m_columns->setColumnHidden(2, relevance.empty());
}

} // namespace oddscope
