#pragma once

#include "widgets/common/controls.h"
#include "widgets/export/export_layout.h"
#include "widgets/export/sheet.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QWidget>

namespace oddscope {

/// Edits an ExportLayout.
class LayoutForm : public QWidget {
    Q_OBJECT

public:
    explicit LayoutForm(ExportLayout layout);

    [[nodiscard]] const ExportLayout& exportLayout() const { return m_layout; }
    /// Shows what the figure has of its own where the layout says nothing.
    void showDefaultsOf(const Sheet& sheet);

    /// Only a figure that has a selection gets the choice to show it.
    void offerSelection(bool isOffered) { m_selection->setVisible(isOffered); }

signals:
    void changed();

private:
    void addSizeRows(QFormLayout& form);
    void addLookRows(QFormLayout& form);
    void addTextRows(QFormLayout& form);
    /// From the layout to the fields of size and font.
    void showSize();
    [[nodiscard]] double millimetresPerUnit() const
    {
        return m_unit->currentIndex() == 1 ? ExportLayout::millimetresPerInch : 1;
    }

    ExportLayout m_layout;
    double m_naturalHeight = ExportLayout::smallestSide;
    QComboBox* m_preset = makeCombo("exportPreset", tr("Preset"));
    QComboBox* m_unit = makeCombo("exportUnit", tr("Unit"));
    QDoubleSpinBox* m_width = new QDoubleSpinBox;
    QDoubleSpinBox* m_height = new QDoubleSpinBox;
    QDoubleSpinBox* m_points = new QDoubleSpinBox;
    QLineEdit* m_xLabel = new QLineEdit;
    QLineEdit* m_yLabel = new QLineEdit;
    QCheckBox* m_selection = new QCheckBox(tr("Show what is selected"));
};

} // namespace oddscope
