#include "widgets/desktop/preferences_dialog.h"

#include "core/data/audio/cache_folder.h"
#include "core/numeric/job_control.h"
#include "widgets/desktop/language.h"
#include "widgets/desktop/preferences.h"
#include "widgets/desktop/training_controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLayout>
#include <QLocale>
#include <QMap>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <limits>

namespace oddscope {
namespace {

QFormLayout* addForm(Card& card)
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(smallGap);
    card.body()->addLayout(form);
    return form;
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget* parent) : QDialog(parent)
{
    setObjectName("preferences");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Preferences"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    layout->setSpacing(gap);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* card : {makeLookCard(), makeTrainingCard(), makeCacheCard()}) {
        card->setFixedWidth(440);
        layout->addWidget(card);
    }
    layout->addWidget(buttons);
    // Return in a field must press no button, least of all the one that clears.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
}

QWidget* PreferencesDialog::makeLookCard()
{
    QComboBox* theme = makeCombo("theme", tr("Theme"));
    theme->addItems({tr("As the desktop"), tr("Light"), tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(savedThemeChoice()));
    connect(theme, &QComboBox::activated, this, [](int index) { chooseTheme(static_cast<ThemeChoice>(index)); });

    QComboBox* language = makeCombo("language", tr("Language"));
    language->setToolTip(tr("Of the window, and of the figures and reports that it exports."));
    language->addItem(tr("As the desktop"), QString(""));
    language->addItem("English", "en");
    const QMap<QString, QString> others = translatedLanguages();
    for (const auto& [code, name] : others.asKeyValueRange()) {
        language->addItem(tr("%1 (model-translated)").arg(name), code);
    }
    language->setCurrentIndex(std::max(0, language->findData(preferredLanguage())));
    auto* restart = new Notice("restart", Look::Note);
    connect(language, &QComboBox::activated, this, [language, restart] {
        preferLanguage(language->currentData().toString());
        restart->say(tr("The language changes when Oddscope next starts."));
    });

    auto* card = new Card(tr("Appearance"));
    QFormLayout* form = addForm(*card);
    addFormRow(form, tr("Theme"), theme);
    addFormRow(form, tr("Language"), language);
    card->body()->addWidget(restart);
    return card;
}

QWidget* PreferencesDialog::makeTrainingCard()
{
    auto* device = new DeviceChooser;
    device->setObjectName("preferredDevice");
    connect(device, &QComboBox::activated, this, [this, device] {
        preferDevice(device->device());
        emit trainingChanged();
    });
    QSpinBox* threads = makeThreadsBox("preferredThreads");
    connect(threads, &QSpinBox::valueChanged, this, [this](int count) {
        preferThreads(count);
        emit trainingChanged();
    });
    auto* card = new Card(tr("Training"));
    QFormLayout* form = addForm(*card);
    addFormRow(form, tr("Device"), device);
    addFormRow(form, tr("Threads"), threads);
    return card;
}

QWidget* PreferencesDialog::makeCacheCard()
{
    auto* limit = new QSpinBox;
    limit->setObjectName("cacheLimit");
    limit->setRange(1, 100'000);
    limit->setSuffix(" GB");
    limit->setValue(cacheLimitInGigabytes());
    limit->setKeyboardTracking(false);
    limit->setToolTip(tr("Past this, the features that were used longest ago go. They are made again when needed."));
    connect(limit, &QSpinBox::valueChanged, this, [this](int gigabytes) {
        setCacheLimitInGigabytes(gigabytes);
        trimCache(gigabytes * qint64{1'000'000'000});
    });
    QPushButton* clear = makeButton("clearCache", tr("Clear the cache"), "remove");
    connect(clear, &QPushButton::clicked, this, [this] { trimCache(0); });
    m_cacheUse->setObjectName("cacheUse");
    trimCache(std::numeric_limits<qint64>::max());

    auto* card = new Card(tr("Cache of sound features"));
    addFormRow(addForm(*card), tr("Size limit"), limit);
    auto* row = new QHBoxLayout;
    row->addWidget(m_cacheUse, 1);
    row->addWidget(clear);
    card->body()->addLayout(row);
    return card;
}

void PreferencesDialog::trimCache(qint64 mostBytes)
{
    m_cacheKeeper.request(
        [mostBytes](JobControl& /*control*/) {
            trimFeatureCache(mostBytes);
            return featureCacheBytes();
        },
        [this](qint64 bytes) {
            m_cacheUse->setText(tr("In use: %1").arg(QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat)));
        });
}

} // namespace oddscope
