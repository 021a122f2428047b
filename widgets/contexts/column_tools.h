#pragma once

#include "widgets/common/controls.h"
#include "widgets/document/document.h"

namespace oddscope {

/// For data with several columns: which ones make the contexts, which is the label, and which samples to use.
class ColumnTools : public QWidget {
    Q_OBJECT

public:
    explicit ColumnTools(Document& document);

private:
    void fillColumnMenu();
    void fillFilterMenu();
    void regroup(const QStringList& by, const QString& label);
    void toggleValue(const QString& column, const QString& value, bool used);
    void follow();

    Document* m_document;
    QPushButton* m_by = makeButton("contextBy", {});
    QPushButton* m_filter = makeButton("filter", {});
    QComboBox* m_label = nullptr;
};

} // namespace oddscope
