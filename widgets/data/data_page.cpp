#include "widgets/data/data_page.h"

#include "widgets/common/bar_delegate.h"
#include "widgets/samples/sample_picture.h"

#include <QHeaderView>
#include <QStandardItemModel>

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
    add(countText(dataset.size()), DataPage::tr("images"));
    add(countText(dataset.count(Part::Training)), DataPage::tr("for training"));
    add(countText(dataset.count(Part::Test)), DataPage::tr("for testing"));
    add(countText(dataset.columns.front().values.size()), DataPage::tr("classes"));
    add(QString("%1 × %2").arg(dataset.imageSize.width()).arg(dataset.imageSize.height()), DataPage::tr("pixels"));
    return row;
}

QString describeProblems(const std::vector<Problem>& problems)
{
    constexpr std::size_t mostShown = 3;
    QStringList lines;
    for (const Problem& problem : std::span(problems).first(std::min(mostShown, problems.size()))) {
        lines << problem.where + ' ' + problem.cause;
    }
    if (problems.size() > mostShown) {
        lines << DataPage::tr("And %1 more; oddscope inspect lists them all.")
                     .arg(countText(problems.size() - mostShown));
    }
    return lines.join('\n');
}

} // namespace

DataPage::DataPage(Document& document)
    : Page(tr("Data")),
      m_document(&document),
      m_grid(new SampleGrid("samples", document.dataset(), document.selection()))
{
    const Dataset& dataset = document.dataset();
    header()->addWidget(makeParagraph(tr("%1, from %2").arg(dataset.title, dataset.path), Look::Muted), 1);
    addNextButton(tr("Contexts"), PageId::Contexts);

    auto* balance = new Card(tr("Class balance"));
    balance->setFixedWidth(320);
    m_balance = makeBalanceTable();
    balance->body()->addWidget(m_balance);

    auto* samples = new Card;
    auto* tools = new QHBoxLayout;
    QLabel* selected = makeParagraph({}, Look::Muted);
    m_shown->setObjectName("shown");
    tools->addWidget(m_shown);
    tools->addWidget(selected, 1);
    m_part = addCombo(tools, "part", tr("Part"));
    m_part->addItem(tr("All"));
    m_part->addItem(tr("Training"), static_cast<int>(Part::Training));
    m_part->addItem(tr("Test"), static_cast<int>(Part::Test));
    samples->body()->addLayout(tools);
    samples->body()->addWidget(m_grid);

    auto* problems = new Notice("problems", Look::Note);
    auto* columns = new QHBoxLayout;
    columns->addWidget(balance);
    columns->addWidget(samples, 1);
    body()->addLayout(makeCounts(dataset));
    body()->addWidget(problems);
    body()->addLayout(columns, 1);
    problems->say(describeProblems(dataset.problems));

    connect(m_part, &QComboBox::currentIndexChanged, this, &DataPage::filter);
    connect(m_balance->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DataPage::filter);
    connect(&document.selection(), &Selection::changed, selected, [this, selected] {
        if (const auto& item = m_document->selection().current()) {
            selected->setText(tr("Selected: %1").arg(describeSample(m_document->dataset(), item->sample)));
        }
    });
    m_balance->selectRow(0);
}

QTableView* DataPage::makeBalanceTable()
{
    const Dataset& dataset = m_document->dataset();
    const Column& label = dataset.columns.front();
    auto* model = new QStandardItemModel(this);
    const auto addRow = [model](QStandardItem* name, const QVariant& fraction, std::size_t count) {
        auto* bar = new QStandardItem;
        bar->setData(fraction, BarDelegate::fractionRole);
        auto* number = new QStandardItem(countText(count));
        number->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        model->appendRow({name, bar, number});
    };
    addRow(new QStandardItem(tr("All classes")), {}, dataset.size());
    const std::vector<int> counts = label.counts();
    const double largest = std::ranges::max(counts);
    for (int code = 0; code < label.values.size(); ++code) {
        addRow(new QStandardItem(thumbnailOf(dataset, label, code), label.caption(code)), counts[code] / largest,
               counts[code]);
    }

    QTableView* table = makeTable("balance", model);
    table->setToolTip(tr("Select a class to see only its samples."));
    table->setItemDelegate(new BarDelegate(table));
    table->setIconSize({28, 28});
    table->verticalHeader()->setDefaultSectionSize(36);
    table->horizontalHeader()->hide();
    table->setColumnWidth(0, 130);
    table->setColumnWidth(2, 76);
    table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    return table;
}

void DataPage::filter()
{
    const Dataset& dataset = m_document->dataset();
    const int code = m_balance->currentIndex().row() - 1;
    const QVariant chosenPart = m_part->currentData();
    const std::optional<Part> part =
        chosenPart.isValid() ? std::optional(static_cast<Part>(chosenPart.toInt())) : std::nullopt;
    std::vector<Tile> tiles;
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        if ((code < 0 || dataset.columns.front().codes[index] == code) && (!part || dataset.parts[index] == part)) {
            tiles.push_back({.item = {.sample = SampleId(index), .context = {}}});
        }
    }
    m_shown->setText(tr("Samples: %1").arg(countText(tiles.size())));
    m_grid->setTiles(std::move(tiles), tr("This part has no sample of this class."));
}

} // namespace oddscope
