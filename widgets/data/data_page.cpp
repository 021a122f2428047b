#include "widgets/data/data_page.h"

#include "core/experiment/wording.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/captions.h"
#include "widgets/data/columns_panel.h"
#include "widgets/data/features_panel.h"
#include "widgets/samples/sample_picture.h"

#include <QHeaderView>
#include <QListView>
#include <QStandardItemModel>
#include <QStringListModel>

namespace oddscope {
namespace {

QLayout* makeCounts(const Dataset& dataset)
{
    auto* row = new QHBoxLayout;
    const auto add = [row](const QString& value, const QString& meaning) {
        auto* card = new Card;
        card->body()->setSpacing(0);
        card->body()->addWidget(makeLabel(value, Look::Title));
        card->body()->addWidget(makeLabel(meaning, Look::Muted));
        row->addWidget(card, 1);
    };
    add(countText(dataset.size()), QStringList{DataPage::tr("images"), DataPage::tr("clips"), DataPage::tr("rows")}.at(
                                       static_cast<int>(dataset.kind)));
    if (dataset.count(Part::Test) > 0) {
        add(countText(dataset.count(Part::Training)), DataPage::tr("for training"));
        add(countText(dataset.count(Part::Test)), DataPage::tr("for testing"));
    }
    if (dataset.kind == DataKind::Table) {
        add(countText(dataset.table.size()), DataPage::tr("columns"));
        add(countText(dataset.missingCellCount()), DataPage::tr("missing cells"));
    } else if (dataset.kind == DataKind::Audio && !dataset.hasSound()) {
        add(countText(dataset.samples.frameWidth()), DataPage::tr("bands"));
    } else if (dataset.hasSound()) {
        const double rate = dataset.features.real("rate");
        add(describeDuration(static_cast<double>(dataset.samples.frameCount()) * dataset.features.real("hop") / rate),
            DataPage::tr("of sound"));
        add(DataPage::tr("%1 kHz").arg(rate / 1000), DataPage::tr("sample rate"));
    } else {
        add(countText(dataset.columns.front().values.size()), DataPage::tr("classes"));
        add(QString("%1 × %2").arg(dataset.imageSize.width()).arg(dataset.imageSize.height()), DataPage::tr("pixels"));
    }
    add(countText(dataset.problems.size()), DataPage::tr("problems"));
    return row;
}

QWidget* makeProblemList(const std::vector<Problem>& problems)
{
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << problem.text();
    }
    auto* list = new QListView;
    list->setObjectName("problems");
    list->setModel(new QStringListModel(lines, list));
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setUniformItemSizes(true);
    auto* card = new Card(DataPage::tr("Problems"));
    card->body()->addWidget(list, 1);
    return card;
}

} // namespace

DataPage::DataPage(Document& document)
    : Page(tr("Data")),
      m_document(&document),
      m_grid(makeSampleView("samples", document.dataset(), document.selection()))
{
    m_grid->widget()->setAccessibleName(tr("Samples"));
    const Dataset& dataset = document.dataset();
    header()->addWidget(makeParagraph(tr("%1, from %2").arg(dataset.title, dataset.path), Look::Muted), 1);
    addNextButton(tr("Contexts"), PageId::Contexts);

    auto* samples = new Card;
    auto* tools = new QHBoxLayout;
    QLabel* selected = makeParagraph({}, Look::Muted);
    m_shown->setObjectName("shown");
    tools->addWidget(m_shown);
    tools->addStretch();
    m_part = addCombo(tools, "part", tr("Part"));
    m_part->addItem(tr("All"));
    m_part->addItem(tr("Training"), static_cast<int>(Part::Training));
    m_part->addItem(tr("Test"), static_cast<int>(Part::Test));
    m_part->setEnabled(dataset.count(Part::Test) > 0);
    samples->body()->addLayout(tools);
    samples->body()->addWidget(m_grid->widget(), 1);
    samples->body()->addWidget(selected);

    auto* middle = new QVBoxLayout;
    middle->addWidget(samples, 3);
    if (!dataset.problems.empty()) {
        middle->addWidget(makeProblemList(dataset.problems), 1);
    }
    auto* columns = new QHBoxLayout;
    columns->addWidget(dataset.kind == DataKind::Table ? new ColumnsPanel(document) : makeBalanceCard());
    columns->addLayout(middle, 1);
    if (dataset.hasSound()) {
        columns->addWidget(new FeaturesPanel(document));
    }
    body()->addLayout(makeCounts(dataset));
    body()->addLayout(columns, 1);

    connect(m_part, &QComboBox::currentIndexChanged, this, &DataPage::filter);
    connect(&document.selection(), &Selection::changed, selected, [this, selected] {
        if (const auto& item = m_document->selection().current()) {
            selected->setText(tr("Selected: %1").arg(describeSample(m_document->dataset(), item->sample)));
        }
    });
    m_balance != nullptr ? fillBalance() : filter();
}

QWidget* DataPage::makeBalanceCard()
{
    auto* card = new Card;
    card->setFixedWidth(m_document->dataset().kind == DataKind::Audio ? 290 : 320);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Balance"), Look::Heading), 1);
    m_column = addCombo(heading, "column", tr("Column"));
    for (const Column& column : m_document->dataset().columns) {
        m_column->addItem(column.name);
    }
    m_balance = makeTable("balance", new QStandardItemModel(0, 3, this));
    m_balance->setAccessibleName(tr("Samples by value"));
    m_balance->setToolTip(tr("Select a value to see only its samples."));
    m_balance->setItemDelegate(new BarDelegate(m_balance));
    m_balance->setIconSize({28, 28});
    m_balance->verticalHeader()->setDefaultSectionSize(36);
    m_balance->horizontalHeader()->hide();
    m_balance->setColumnWidth(0, 130);
    m_balance->setColumnWidth(2, 76);
    m_balance->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    card->body()->addLayout(heading);
    card->body()->addWidget(m_balance);
    connect(m_column, &QComboBox::activated, this, &DataPage::fillBalance);
    connect(m_balance->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DataPage::filter);
    return card;
}

const Column& DataPage::chosenColumn() const
{
    return m_document->dataset().columns.at(m_column->currentIndex());
}

void DataPage::fillBalance()
{
    const Dataset& dataset = m_document->dataset();
    const Column& label = chosenColumn();
    auto* model = qobject_cast<QStandardItemModel*>(m_balance->model());
    model->setRowCount(0);
    const auto addRow = [model](QStandardItem* name, const QVariant& fraction, std::size_t count) {
        auto* bar = new QStandardItem;
        bar->setData(fraction, BarDelegate::fractionRole);
        auto* number = new QStandardItem(countText(count));
        number->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        model->appendRow({name, bar, number});
    };
    addRow(new QStandardItem(tr("All")), {}, dataset.size());
    const std::vector<int> counts = label.counts();
    const double largest = std::ranges::max(counts);
    for (int code = 0; code < label.values.size(); ++code) {
        addRow(new QStandardItem(thumbnailOf(dataset, label, code), label.caption(code)), counts[code] / largest,
               counts[code]);
    }
    m_balance->selectRow(0);
}

void DataPage::filter()
{
    const Dataset& dataset = m_document->dataset();
    const int code = m_balance != nullptr ? m_balance->currentIndex().row() - 1 : -1;
    const bool isAnyPart = !m_part->currentData().isValid();
    const auto part = static_cast<Part>(m_part->currentData().toInt());
    std::vector<Tile> tiles;
    tiles.reserve(dataset.size());
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        if ((code < 0 || chosenColumn().codes[index] == code) && (isAnyPart || dataset.parts[index] == part)) {
            tiles.push_back({.item = {.sample = SampleId(index), .context = {}}});
        }
    }
    m_shown->setText(tr("Samples: %1").arg(countText(tiles.size())));
    m_grid->setTiles(std::move(tiles), tr("This part has no sample of this class."));
}

} // namespace oddscope
