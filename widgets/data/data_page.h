#pragma once

#include "widgets/common/page.h"
#include "widgets/document/document.h"
#include "widgets/samples/sample_view.h"

namespace oddscope {

/// What the data holds: counts, class balance or a table's columns, problems and every sample.
class DataPage : public Page {
    Q_OBJECT

public:
    explicit DataPage(Document& document);

private:
    QWidget* makeBalanceCard();
    void fillBalance();
    [[nodiscard]] const Column& chosenColumn() const;
    void filter();

    Document* m_document;
    QTableView* m_balance = nullptr;
    QComboBox* m_column = nullptr;
    QComboBox* m_part = nullptr;
    QLabel* m_shown = makeLabel({}, Look::Heading);
    SampleView* m_grid;
};

} // namespace oddscope
