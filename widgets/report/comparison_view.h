#pragma once

#include "core/experiment/results/comparison.h"
#include "core/experiment/text_table.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_saver.h"
#include "widgets/document/document.h"
#include "widgets/plot/figure_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QShowEvent>
#include <QStandardItemModel>
#include <QTableView>
#include <QWidget>

#include <vector>

namespace oddscope {

/// The comparison of a project's runs: its tables, a paired test, the dot plot and the rank diagram.
class ComparisonView : public QScrollArea {
    Q_OBJECT

public:
    explicit ComparisonView(Document& document);

    void compareBy(Measure measure);

signals:
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// With the ways to copy and save that table.
    QPushButton* makeTableMenu(const QString& name, const TextTable& table);
    QWidget* makeTestCard();
    void refresh();
    void test();

    Document* m_document;
    Measure m_measure;
    std::vector<ComparisonRow> m_rows;
    TextTable m_comparison;
    TextTable m_test;
    QTableView* m_comparisonView = makeTable("aucTable", new QStandardItemModel(this));
    QTableView* m_testView = makeTable("testTable", new QStandardItemModel(this));
    QTableView* m_accuracyView = makeTable("accuracyTable", new QStandardItemModel(this));
    QLabel* m_note = makeParagraph({}, Look::Muted);
    QLabel* m_testNote = makeParagraph({}, Look::Muted);
    QComboBox* m_first = makeCombo("testFirst", tr("The first method"));
    QComboBox* m_second = makeCombo("testSecond", tr("The second method"));
    QWidget* m_testCard = nullptr;
    Card* m_accuracyCard = new Card(tr("Context discriminators"));
    Card* m_rankCard = new Card(tr("Ranks"));
    FigureView* m_dots = new FigureView("byContext");
    FigureView* m_ranks = new FigureView("ranks");
    Notice* m_leftOut = new Notice("leftOut", Look::Note);
    FileSaver m_saver{this};
};

} // namespace oddscope
