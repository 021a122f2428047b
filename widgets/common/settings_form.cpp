#include "widgets/common/settings_form.h"

#include "widgets/common/controls.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QTextDocument>

#include <set>

namespace oddscope {

SettingsForm::SettingsForm(std::span<const SettingSpec> specs) : m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(6);
    std::vector<SettingSpec> grouped(specs.begin(), specs.end());
    std::ranges::stable_sort(grouped, {}, [specs](const SettingSpec& spec) {
        return std::ranges::find(specs, spec.group, &SettingSpec::group);
    });
    for (const SettingSpec& spec : grouped) {
        if (std::ranges::any_of(m_fields, [&spec](const Field& field) { return field.spec.key == spec.key; })) {
            continue;
        }
        if (!spec.group.empty() && !m_groupHeadings.contains(spec.group)) {
            m_groupHeadings[spec.group] = makeLabel(QString::fromStdString(spec.group), Look::Heading);
            m_layout->addRow(m_groupHeadings[spec.group]);
        }
        m_fields.push_back({.spec = spec, .editor = makeEditor(spec)});
        addFormRow(m_layout, QString::fromStdString(spec.label), m_fields.back().editor);
    }
}

void SettingsForm::showOnly(std::span<const SettingSpec> specs)
{
    std::set<std::string> keys;
    std::set<std::string> groups;
    for (const SettingSpec& spec : specs) {
        keys.insert(spec.key);
        groups.insert(spec.group);
    }
    for (const Field& field : m_fields) {
        m_layout->setRowVisible(field.editor, keys.contains(field.spec.key));
    }
    for (const auto& [group, heading] : m_groupHeadings) {
        m_layout->setRowVisible(heading, groups.contains(group));
    }
}

void SettingsForm::resetTo(SettingValues values)
{
    m_changes.clear();
    setStart(std::move(values));
    emit changed();
}

void SettingsForm::setStart(SettingValues values)
{
    m_start = std::move(values);
    for (const Field& field : m_fields) {
        display(field);
    }
}

SettingValues SettingsForm::changes() const
{
    SettingValues shown = m_changes;
    for (const Field& field : m_fields) {
        if (!m_layout->isRowVisible(field.editor)) {
            shown.erase(field.spec.key);
        }
    }
    return shown;
}

SettingValues SettingsForm::values() const
{
    SettingValues all = m_changes;
    all.insert(m_start.begin(), m_start.end());
    return all;
}

QWidget* SettingsForm::makeEditor(const SettingSpec& spec)
{
    QWidget* editor = nullptr;
    if (spec.type == SettingSpec::Type::Choice) {
        auto* combo = new QComboBox;
        combo->setPlaceholderText(tr("each method's own"));
        for (const std::string& choice : spec.choices) {
            combo->addItem(QString::fromStdString(choice));
        }
        connect(combo, &QComboBox::textActivated, this, [this, spec](const QString& text) { take(spec, text); });
        editor = combo;
    } else {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::textEdited, this, [this, spec](const QString& text) { take(spec, text); });
        editor = line;
    }
    editor->setObjectName("setting " + QString::fromStdString(spec.key));
    editor->setToolTip(Qt::convertFromPlainText(
        QString::fromStdString(spec.help + "\n" + spec.key + ": " + spec.describeRange()), Qt::WhiteSpaceNormal));
    return editor;
}

void SettingsForm::take(const SettingSpec& spec, const QString& text)
{
    const std::string value = text.trimmed().toStdString();
    const bool isUnused = !spec.alternative.empty() && (value.empty() || value == "0");
    m_changes[spec.key] = isUnused ? "0" : value;
    if (value.empty() && !m_start.contains(spec.key)) {
        m_changes.erase(spec.key);
    }
    for (const Field& field : m_fields) {
        if (field.spec.key == spec.alternative && !isUnused) {
            m_changes[field.spec.key] = "0";
            display(field);
        }
    }
    emit changed();
}

void SettingsForm::display(const Field& field)
{
    const QString value = QString::fromStdString(values()[field.spec.key]);
    if (auto* combo = qobject_cast<QComboBox*>(field.editor)) {
        combo->setCurrentIndex(combo->findText(value));
    } else if (auto* line = qobject_cast<QLineEdit*>(field.editor)) {
        const bool isUnused = value == "0" && !field.spec.alternative.empty();
        line->setText(isUnused ? "" : value);
        line->setPlaceholderText(m_start.contains(field.spec.key) || isUnused ? tr("not used")
                                                                              : tr("each method's own"));
    }
}

} // namespace oddscope
