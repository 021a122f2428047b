#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/settings_form.h"
#include "widgets/desktop/training_controls.h"
#include "widgets/document/document.h"

class QCheckBox;
class QSpinBox;

namespace oddscope {

/// The form that says what to train, and the button that starts it.
class RequestPanel : public Card {
    Q_OBJECT

public:
    explicit RequestPanel(Document& document);

private:
    QWidget* makeForm();
    QLayout* makeRunOptions();

    void addMethodGroup(QBoxLayout* layout, const QString& heading, const std::vector<std::string>& names, int columns);
    /// With the button that ticks them all.
    void addPaperGroup(QBoxLayout* layout, bool isCande);
    /// Those on which the ticked methods agree.
    [[nodiscard]] SettingValues commonDefaults() const;
    void followMethods();
    void followRecipe();
    void followContexts();
    /// Says what stands in the way of training, if anything.
    void check();
    [[nodiscard]] TrainingRequest request() const;

    Document* m_document;
    std::vector<QCheckBox*> m_methods; ///< in the registry's order
    QSpinBox* m_seeds;
    DeviceChooser* m_device = new DeviceChooser;
    QComboBox* m_recipe = new QComboBox;
    SettingsForm* m_settings;
    QLabel* m_estimate = makeParagraph({}, Look::Muted);
    Notice* m_obstacle = new Notice("obstacle", Look::Error);
    Notice* m_skipped = new Notice("skipped", Look::Note);
    QPushButton* m_train = makeButton("train", {}, "play", Look::Primary);
};

} // namespace oddscope
