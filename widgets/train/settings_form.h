#pragma once

#include "core/detectors/settings.h"

#include <QWidget>

class QFormLayout;

namespace oddscope {

/// An editor for each setting that the registry declares. It remembers only what the user changed.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm();

    /// Shows the settings that any of these methods has.
    void setMethods(const std::vector<std::string>& methods);
    /// Drops the user's changes.
    void resetTo(Recipe recipe);

    /// Of the settings on show.
    [[nodiscard]] SettingValues changes() const;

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
    Recipe m_recipe = Recipe::Default;
    SettingValues m_changes;
};

} // namespace oddscope
