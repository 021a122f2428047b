#include "widgets/explore/inspector/mark_bar.h"

#include "core/experiment/review/marks.h"
#include "core/project/run_record.h"
#include "widgets/document/decision_keeper.h"

#include <QApplication>
#include <QBoxLayout>
#include <QShortcut>

#include <map>
#include <tuple>

namespace oddscope {

MarkBar::MarkBar(Scope& scope) : m_scope(&scope)
{
    m_confirm->setToolTip(tr("It really is novel. This changes no label and no metric."));
    m_dismiss->setToolTip(tr("Nothing is wrong with it. This changes no label and no metric."));
    m_note->setObjectName("note");
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("Add a note (A)"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (const auto& [button, key, status] :
         {std::tuple(m_confirm, Qt::Key_C, Mark::Status::Confirmed), {m_dismiss, Qt::Key_D, Mark::Status::Dismissed}}) {
        button->setCheckable(true);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, status = status] { toggle(status); });
        auto* shortcut = new QShortcut(key, this);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, button, &QPushButton::click);
    }
    layout->addWidget(m_note, 1);

    connect(new QShortcut(Qt::Key_A, this), &QShortcut::activated, this, [this] {
        m_focusBeforeNote = QApplication::focusWidget();
        m_note->setFocus();
    });
    connect(m_note, &QLineEdit::editingFinished, this, &MarkBar::keepNote);
    // The keys are letters again only once the focus has left.
    connect(m_note, &QLineEdit::returnPressed, this,
            [this] { m_focusBeforeNote ? m_focusBeforeNote->setFocus() : m_note->clearFocus(); });
    connect(&scope, &Scope::selectedChanged, this, [this] {
        keepNote();
        follow();
    });
    connect(&scope.document().decisions(), &DecisionKeeper::marksChanged, this, &MarkBar::follow);
    follow();
}

void MarkBar::hideEvent(QHideEvent* /*event*/)
{
    keepNote();
}

void MarkBar::follow()
{
    const std::optional<ScoredCase>& selected = m_scope->selected();
    m_key = selected ? std::optional(markKeyOf(m_scope->experiment(), selected->source)) : std::nullopt;
    const Mark mark = m_key ? markOf(*m_key) : Mark();
    m_confirm->setChecked(mark.status == Mark::Status::Confirmed);
    m_dismiss->setChecked(mark.status == Mark::Status::Dismissed);
    if (!m_note->isModified() && m_note->text() != mark.note) {
        m_note->setText(mark.note);
        m_note->setCursorPosition(0);
    }
    m_note->setReadOnly(!m_key);
}

void MarkBar::toggle(Mark::Status status)
{
    keepNote();
    if (const std::optional<MarkKey> key = m_key) {
        // Undoing goes back to the sample, or a correction would land on the next one.
        const auto goBack = [&selection = m_scope->document().selection(),
                             item = m_scope->document().selection().current()] {
            if (item) {
                selection.select(*item);
            }
        };
        Mark mark = markOf(*key);
        mark.status = mark.status == status ? Mark::Status::Open : status;
        if (mark.status != Mark::Status::Open) {
            emit nextWanted();
        }
        m_scope->document().decisions().change(
            QStringList{tr("Clear mark"), tr("Confirm"), tr("Dismiss")}.at(static_cast<int>(mark.status)),
            {.marks = {{*key, mark}}}, goBack);
    }
    follow();
}

void MarkBar::keepNote()
{
    if (m_key && m_note->isModified()) {
        m_note->setModified(false);
        m_scope->document().decisions().change(
            tr("Annotate"), {.marks = {{*m_key, {.status = markOf(*m_key).status, .note = m_note->text().trimmed()}}}});
    }
}

Mark MarkBar::markOf(const MarkKey& key) const
{
    const std::map<MarkKey, Mark>& marks = m_scope->document().decisions().current().marks;
    return marks.contains(key) ? marks.at(key) : Mark();
}

} // namespace oddscope
