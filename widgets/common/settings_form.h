#pragma once

#include "core/numeric/settings.h"

#include <QWidget>

class QFormLayout;

namespace oddscope {

/// An editor for each setting of a list.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Of several with one key, the first counts.
    explicit SettingsForm(std::span<const SettingSpec> specs);

    void showOnly(std::span<const SettingSpec> specs);
    /// What shows where the user has changed nothing. A setting that `values` lacks shows as each method's own.
    void setStart(SettingValues values);
    /// The same, and drops the user's changes.
    void resetTo(SettingValues values);

    /// Of the settings on show.
    [[nodiscard]] SettingValues changes() const;
    /// All, as typed.
    [[nodiscard]] SettingValues values() const;

signals:
    void changed();

private:
    struct Field {
        SettingSpec spec;
        QWidget* editor = nullptr;
    };

    QWidget* makeEditor(const SettingSpec& spec);
    void take(const SettingSpec& spec, const QString& text);
    void display(const Field& field);

    QFormLayout* m_layout;
    std::vector<Field> m_fields;
    std::map<std::string, QWidget*> m_groupHeadings;
    SettingValues m_start;
    SettingValues m_changes;
};

} // namespace oddscope
