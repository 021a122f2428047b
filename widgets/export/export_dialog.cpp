#include "widgets/export/export_dialog.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "widgets/export/sheet.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QImage>
#include <QJsonDocument>
#include <QPushButton>
#include <QSettings>

#include <QtMath>

namespace oddscope {
namespace {

constexpr const char* layoutKey = "exportLayout";

} // namespace

ExportLayout lastUsedLayout()
{
    return ExportLayout::fromJson(QJsonDocument::fromJson(QSettings().value(layoutKey).toByteArray()).object());
}

ExportDialog::ExportDialog(const FigureOffer& offer, const ExportLayout& layout, const QString& keepText,
                           QWidget* parent)
    : QDialog(parent),
      m_name(offer.recipe.kind.isEmpty() ? offer.name : offer.recipe.kind),
      m_form(new LayoutForm(layout))
{
    setObjectName("exportDialog");
    setWindowTitle(tr("Export figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1040, 580);
    m_grey->setObjectName("exportGrey");
    m_format->addItems({"PDF", "SVG", "PNG", tr("CSV of the numbers")});
    m_preview->setPicture({}, tr("Drawing…"));
    QPushButton* copy = makeButton("exportCopy", tr("Copy"), "copy");
    QPushButton* keep = makeButton("exportKeep", keepText, "pin");
    QPushButton* save = makeButton("exportSave", tr("Save…"), {}, Look::Primary);
    QPushButton* close = makeButton("exportClose", tr("Close"));

    auto* side = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_error, m_done}) {
        part->setFixedWidth(m_form->maximumWidth());
        side->addWidget(part);
    }
    side->addStretch();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(pageMargin);
    columns->addWidget(m_preview, 1);
    columns->addLayout(side);
    auto* buttons = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_grey, copy, keep, m_format, save, close}) {
        buttons->addWidget(part);
    }
    buttons->insertStretch(1);
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(columns, 1);
    rows->addLayout(buttons);
    keep->setVisible(!keepText.isEmpty());
    for (QPushButton* button : {copy, keep, save, close}) {
        // Return ends the typing of a size, and should do no more.
        button->setAutoDefault(false);
        button->setEnabled(button == close);
    }

    connect(m_form, &LayoutForm::changed, this, &ExportDialog::preview);
    connect(m_grey, &QCheckBox::toggled, this, &ExportDialog::preview);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &ExportDialog::save);
    connect(copy, &QPushButton::clicked, this, [this] {
        remember();
        m_copier.copy([figure = m_figure](JobControl& /*control*/) { return *figure; }, m_form->exportLayout());
    });
    connect(keep, &QPushButton::clicked, this, [this] {
        remember();
        emit kept(m_form->exportLayout());
        accept();
    });
    connect(&m_copier, &FigureCopier::copied, this, [this] { m_done->say(tr("The figure is on the clipboard.")); });
    connect(&m_saver, &FileSaver::saved, this, [this](const QString& path) { m_done->say(tr("Saved %1.").arg(path)); });
    connect(&m_saver, &FileSaver::started, this, [this] { m_done->say(tr("Saving…")); });
    connect(&m_saver, &FileSaver::failed, this, [this] { m_done->say({}); });
    connect(&m_saver, &FileSaver::failed, m_error, &Notice::say);
    connect(&m_copier, &Worker::failed, m_error, &Notice::say);
    connect(&m_previewer, &Worker::failed, m_error, &Notice::say);
    m_previewer.request(
        [draw = offer.draw](JobControl& control) { return std::make_shared<const Figure>(draw(control)); },
        [this, copy, keep, save](const std::shared_ptr<const Figure>& figure) {
            m_figure = figure;
            m_form->offerSelection(figure->ringed || std::ranges::any_of(figure->dots, &Figure::Dot::isFaded));
            for (QPushButton* button : {copy, keep, save}) {
                button->setEnabled(true);
            }
            preview();
        });
}

void ExportDialog::done(int result)
{
    if (!m_saver.isBusy()) {
        QDialog::done(result);
    }
}

void ExportDialog::preview()
{
    if (!m_figure) {
        return;
    }
    m_error->say({});
    m_done->say({});
    m_previewer.request(
        [figure = m_figure, layout = m_form->exportLayout(), isGrey = m_grey->isChecked(),
         room = m_preview->size() * 2 * devicePixelRatio()](JobControl& /*control*/) {
            const auto sheet = std::make_shared<const Sheet>(*figure, layout);
            const QImage picture = sheet->image(qCeil(sheet->millimetres().scaled(room, Qt::KeepAspectRatio).width()));
            return std::pair(sheet, isGrey ? picture.convertToFormat(QImage::Format_Grayscale8) : picture);
        },
        [this](const std::pair<std::shared_ptr<const Sheet>, QImage>& outcome) {
            m_form->showDefaultsOf(*outcome.first);
            m_preview->setPicture(outcome.second);
        });
}

void ExportDialog::save()
{
    remember();
    m_error->say({});
    m_done->say({});
    const QString& suffix = figureSuffixes().at(m_format->currentIndex());
    m_saver.ask(
        *this, tr("Save figure"), m_name, suffix.toUpper() + " (*." + suffix + ')',
        [figure = m_figure, layout = m_form->exportLayout(),
         chosen = m_format->currentIndex()](const QString& path, JobControl& /*control*/) {
            // A typed ending says more than the list does.
            const QString ending = QFileInfo(path).suffix().toLower();
            const qsizetype typed = figureSuffixes().indexOf(ending);
            if (typed < 0 &&
                QStringList{"jpg", "jpeg", "tif", "tiff", "bmp", "gif", "webp", "eps", "ps", "emf"}.contains(ending)) {
                fail(path, tr("cannot be written in that format. Use %1.").arg(figureSuffixes().join(", ")));
            }
            writeFile(path, Sheet(*figure, layout).bytesAs(static_cast<FigureFormat>(typed < 0 ? chosen : typed)));
        });
}

void ExportDialog::remember() const
{
    const ExportLayout& own = m_form->exportLayout();
    const ExportLayout general{.width = own.width,
                               .font = own.font,
                               .pointSize = own.pointSize,
                               .dpi = own.dpi,
                               .readsInGrey = own.readsInGrey};
    QSettings().setValue(layoutKey, QJsonDocument(general.toJson()).toJson(QJsonDocument::Compact));
}

} // namespace oddscope
