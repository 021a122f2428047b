#include "widgets/export/layout_form.h"

#include "widgets/plot/figure.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFont>
#include <QFontDatabase>
#include <QFontInfo>
#include <QSignalBlocker>
#include <QSpinBox>

#include <algorithm>
#include <array>
#include <tuple>

namespace oddscope {
namespace {

struct Preset {
    double width;
    double height;
    double pointSize;
};

constexpr std::array presets{Preset{.width = 85, .height = 0, .pointSize = 7},
                             Preset{.width = 178, .height = 0, .pointSize = 8},
                             Preset{.width = 254, .height = 143, .pointSize = 16}};

QWidget* sideBySide(std::initializer_list<QWidget*> fields)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* field : fields) {
        layout->addWidget(field, 1);
    }
    return row;
}

} // namespace

LayoutForm::LayoutForm(ExportLayout layout) : m_layout(std::move(layout))
{
    setFixedWidth(392);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    addSizeRows(*form);
    addLookRows(*form);
    addTextRows(*form);
    showSize();
    connect(this, &LayoutForm::changed, this, &LayoutForm::showSize);
}

void LayoutForm::showDefaultsOf(const Sheet& sheet)
{
    m_naturalHeight = sheet.millimetres().height();
    showSize();
    const Figure& labelled = sheet.figure().panels.empty() ? sheet.figure() : sheet.figure().panels.back();
    const Figure& first = sheet.figure().panels.empty() ? sheet.figure() : sheet.figure().panels.front();
    if (!m_layout.xLabel) {
        m_xLabel->setText(labelled.x.label);
        m_xLabel->setEnabled(sheet.figure().panels.empty() || !labelled.x.label.isEmpty());
    }
    if (!m_layout.yLabel) {
        // Panels may each have another, which one text would overwrite.
        const auto differs = [&first](const Figure& panel) {
            return !panel.y.label.isEmpty() && panel.y.label != first.y.label;
        };
        const bool isOne = sheet.figure().panels.empty() ||
                           (!first.y.label.isEmpty() && std::ranges::none_of(sheet.figure().panels, differs));
        m_yLabel->setText(isOne ? first.y.label : QString());
        m_yLabel->setEnabled(isOne);
    }
}

void LayoutForm::addSizeRows(QFormLayout& form)
{
    m_preset->addItems({tr("Single column"), tr("Double column"), tr("Slide"), tr("Custom")});
    m_unit->addItems({tr("mm"), tr("in")});
    m_unit->setMinimumWidth(64);
    for (const auto& [box, name, label, value] : {std::tuple(m_width, "exportWidth", tr("Width"), &m_layout.width),
                                                  {m_height, "exportHeight", tr("Height"), &m_layout.height}}) {
        box->setObjectName(name);
        box->setAccessibleName(label);
        box->setToolTip(label);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, value = value](double typed) {
            *value = std::clamp(typed * millimetresPerUnit(), ExportLayout::smallestSide, ExportLayout::largestSide);
            emit changed();
        });
    }
    addFormRow(&form, tr("Preset"), m_preset);
    addFormRow(&form, tr("Width, height"), sideBySide({m_width, m_height, m_unit}));
    connect(m_unit, &QComboBox::activated, this, &LayoutForm::showSize);
    connect(m_preset, &QComboBox::activated, this, [this](std::size_t index) {
        if (index < presets.size()) {
            const Preset& preset = presets.at(index);
            std::tie(m_layout.width, m_layout.height, m_layout.pointSize) =
                std::tie(preset.width, preset.height, preset.pointSize);
            emit changed();
        }
    });
}

void LayoutForm::addLookRows(QFormLayout& form)
{
    QComboBox* font = makeCombo("exportFont", tr("Font"));
    QStringList families = QFontDatabase::families();
    families.removeIf([](const QString& family) { return !QFontDatabase::isSmoothlyScalable(family); });
    font->addItems(families);
    font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    font->setCurrentText(QFontInfo(QFont(m_layout.font)).family());
    m_points->setObjectName("exportPoints");
    m_points->setAccessibleName(tr("Point size"));
    m_points->setRange(ExportLayout::smallestPoints, ExportLayout::largestPoints);
    m_points->setDecimals(1);
    m_points->setSuffix(tr(" pt"));
    m_points->setKeyboardTracking(false);
    QComboBox* look = makeCombo("exportTheme", tr("Theme"));
    look->addItems({tr("Print: also reads in greyscale"), tr("Colour")});
    look->setCurrentIndex(m_layout.readsInGrey ? 0 : 1);
    auto* dpi = new QSpinBox;
    dpi->setObjectName("exportDpi");
    dpi->setRange(ExportLayout::lowestDpi, ExportLayout::highestDpi);
    dpi->setSingleStep(150);
    dpi->setSuffix(tr(" dpi"));
    dpi->setKeyboardTracking(false);
    dpi->setValue(m_layout.dpi);
    dpi->setToolTip(tr("Of a PNG, and of the images and dense dots in a PDF or an SVG."));
    addFormRow(&form, tr("Font"), sideBySide({font, m_points}));
    addFormRow(&form, tr("Theme"), look);
    addFormRow(&form, tr("Resolution"), dpi);

    const auto set = [this](auto& member, const auto& value) {
        member = value;
        emit changed();
    };
    connect(font, &QComboBox::textActivated, this, [this, set](const QString& family) { set(m_layout.font, family); });
    connect(m_points, &QDoubleSpinBox::valueChanged, this, [this, set](double size) { set(m_layout.pointSize, size); });
    connect(look, &QComboBox::activated, this, [this, set](int index) { set(m_layout.readsInGrey, index == 0); });
    connect(dpi, &QSpinBox::valueChanged, this, [this, set](int value) { set(m_layout.dpi, value); });
}

void LayoutForm::addTextRows(QFormLayout& form)
{
    const auto addText = [&](QLineEdit* field, const char* name, const QString& label, auto& member) {
        field->setObjectName(name);
        field->setText(std::optional<QString>(member).value_or(QString()));
        addFormRow(&form, label, field);
        connect(field, &QLineEdit::textEdited, this, [this, &member](const QString& text) {
            member = text;
            emit changed();
        });
    };
    addText(new QLineEdit, "exportTitle", tr("Title"), m_layout.title);
    addText(m_xLabel, "exportXLabel", tr("Label below"), m_layout.xLabel);
    addText(m_yLabel, "exportYLabel", tr("Label beside"), m_layout.yLabel);

    static constexpr std::array<std::optional<Qt::Alignment>, 8> places{std::nullopt,
                                                                        Qt::AlignTop | Qt::AlignLeft,
                                                                        Qt::AlignTop | Qt::AlignRight,
                                                                        Qt::AlignBottom | Qt::AlignLeft,
                                                                        Qt::AlignBottom | Qt::AlignRight,
                                                                        Qt::AlignRight | Qt::AlignAbsolute,
                                                                        Figure::belowPlot,
                                                                        Figure::noLegend};
    QComboBox* legend = makeCombo("exportLegend", tr("Legend"));
    legend->addItems({tr("Automatic"), tr("Top left"), tr("Top right"), tr("Bottom left"), tr("Bottom right"),
                      tr("Beside the axes"), tr("Below the axes"), tr("None")});
    legend->setCurrentIndex(
        static_cast<int>((std::ranges::find(places, m_layout.legend) - places.begin()) % std::ssize(places)));
    addFormRow(&form, tr("Legend"), legend);
    connect(legend, &QComboBox::activated, this, [this](int index) {
        m_layout.legend = places.at(index);
        emit changed();
    });
    m_selection->setObjectName("exportSelection");
    m_selection->setToolTip(tr("In a file or a copy. A pinned figure has no selection."));
    form.addRow(QString(), m_selection);
    connect(m_selection, &QCheckBox::toggled, this, [this](bool isShown) {
        m_layout.showsSelection = isShown;
        emit changed();
    });
}

void LayoutForm::showSize()
{
    const double unit = millimetresPerUnit();
    for (const auto& [box, millimetres] :
         {std::pair(m_width, m_layout.width), {m_height, m_layout.height > 0 ? m_layout.height : m_naturalHeight}}) {
        const QSignalBlocker quiet(box);
        const int decimals = unit > 1 ? 2 : 1;
        // Setting the same again would wipe out what is being typed.
        if (box->decimals() != decimals || std::abs((box->value() * unit) - millimetres) > 0.13 ||
            box->minimum() == 0) {
            box->setDecimals(decimals);
            box->setSingleStep(unit > 1 ? 0.1 : 1);
            box->setRange(ExportLayout::smallestSide / unit, ExportLayout::largestSide / unit);
            box->setValue(millimetres / unit);
        }
    }
    if (const QSignalBlocker quiet(m_points); m_points->value() != m_layout.pointSize) {
        m_points->setValue(m_layout.pointSize);
    }
    const auto matches = [this](const Preset& preset) {
        return preset.width == m_layout.width && preset.height == m_layout.height;
    };
    m_preset->setCurrentIndex(static_cast<int>(std::ranges::find_if(presets, matches) - presets.begin()));
}

} // namespace oddscope
