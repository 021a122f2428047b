#pragma once

#include "widgets/common/controls.h"
#include "widgets/document/document.h"

namespace oddscope {

/// A table's columns with their types and roles, and how its text is read. The user can change the last two.
class ColumnsPanel : public Card {
    Q_OBJECT

public:
    explicit ColumnsPanel(Document& document);

private:
    QLayout* makeReadingTools();
    void offerRoles(int row);

    Document* m_document;
    QTableView* m_table;
};

} // namespace oddscope
