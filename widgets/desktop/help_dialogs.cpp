#include "widgets/desktop/help_dialogs.h"

#include "core/detectors/device.h"
#include "core/numeric/job_control.h"
#include "widgets/common/controls.h"
#include "widgets/common/worker.h"
#include "widgets/desktop/log.h"
#include "widgets/desktop/training_controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextCursor>
#include <QTimer>

#include <algorithm>
#include <ranges>

namespace oddscope {
namespace {

/// `text` gives what the Copy button takes.
void showWithCopy(QWidget& parent, const QString& name, const QString& title, QWidget* contents,
                  const std::function<QString()>& text)
{
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = makeButton("copyAll", QObject::tr("Copy all"), "copy");
    buttons->addButton(copy, QDialogButtonBox::ActionRole);
    QObject::connect(copy, &QPushButton::clicked, dialog, [text] { QApplication::clipboard()->setText(text()); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    layout->setSpacing(gap);
    layout->addWidget(contents, 1);
    layout->addWidget(buttons);
    dialog->show();
}

QString describeVersions()
{
    QStringList lines{QString("Qt %1, LibTorch %2").arg(qVersion(), libTorchVersion().c_str())};
    for (const DeviceInfo& info : availableDevices()) {
        lines << describeDevice(info);
    }
    return lines.join('\n');
}

} // namespace

void showLog(QWidget& parent)
{
    auto* view = new QPlainTextEdit;
    view->setObjectName("logText");
    view->setAccessibleName(QObject::tr("Log"));
    view->setReadOnly(true);
    view->setMinimumSize(720, 360);
    const auto follow = [view] {
        if (const QString text = logText(); view->property("shown") != text && !view->textCursor().hasSelection()) {
            view->setProperty("shown", text);
            view->setPlainText(text);
            view->moveCursor(QTextCursor::End);
        }
    };
    follow();
    auto* timer = new QTimer(view);
    timer->callOnTimeout(view, follow);
    timer->start(500);
    showWithCopy(parent, "log", QObject::tr("Log"), view, logText);
}

void showAbout(QWidget& parent)
{
    auto* card = new Card;
    card->setFixedWidth(560);
    QLabel* versions = makeParagraph(" \n ", Look::Muted);
    versions->setObjectName("versions");
    const QList<QLabel*> labels{
        makeLabel("Oddscope " ODDSCOPE_VERSION, Look::Title),
        makeParagraph(QObject::tr("A workbench for context-aware novelty detection. It is free software under the GNU "
                                  "General Public License, version 3 or later, and comes with no warranty.")),
        versions,
        makeLabel(QObject::tr("If you publish results, cite the methods' authors"), Look::Heading),
        makeParagraph("E. Rushe and B. Mac Namee. Deep Context-Aware Novelty Detection."),
        makeParagraph("R. Domingues, P. Michiardi, J. Zouaoui and M. Filippone. Deep Gaussian Process autoencoders for "
                      "novelty detection. Machine Learning 107, 1363–1383, 2018. doi:10.1007/s10994-018-5723-3"),
        makeParagraph(QObject::tr("The German and Japanese texts are model-translated."), Look::Muted)};
    for (QLabel* label : labels) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        card->body()->addWidget(label);
    }
    auto* lister = new Worker;
    lister->setParent(card);
    lister->request([](JobControl& /*control*/) { return describeVersions(); },
                    [versions](const QString& text) { versions->setText(text); });
    QObject::connect(lister, &Worker::failed, versions, &QLabel::setText);
    showWithCopy(parent, "about", QObject::tr("About Oddscope"), card, [labels] {
        const auto texts = labels | std::views::transform(&QLabel::text) | std::ranges::to<QStringList>();
        return texts.join('\n');
    });
}

} // namespace oddscope
