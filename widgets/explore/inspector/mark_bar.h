#pragma once

#include "core/project/decisions.h"
#include "widgets/common/controls.h"
#include "widgets/explore/scope.h"

#include <QHideEvent>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QWidget>

#include <optional>

namespace oddscope {

/// Confirms, dismisses and annotates the selected case: by its buttons, or by C, D and A from anywhere on the page.
class MarkBar : public QWidget {
    Q_OBJECT

public:
    explicit MarkBar(Scope& scope);

signals:
    /// The user is done with the selected case. It comes before the mark, which may take the case off a list.
    void nextWanted();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    /// Setting the status that the case has already clears it.
    void toggle(Mark::Status status);
    void keepNote();
    [[nodiscard]] Mark markOf(const MarkKey& key) const;

    Scope* m_scope;
    QPushButton* m_confirm = makeButton("confirm", tr("Confirm (C)"));
    QPushButton* m_dismiss = makeButton("dismiss", tr("Dismiss (D)"));
    QLineEdit* m_note = new QLineEdit;
    /// Of the case that the controls show. A note that is being typed belongs to it, whatever is selected meanwhile.
    std::optional<MarkKey> m_key;
    QPointer<QWidget> m_focusBeforeNote;
};

} // namespace oddscope
