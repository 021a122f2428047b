#include "widgets/desktop/language.h"

#include "core/numeric/message.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace oddscope {

QMap<QString, QString> translatedLanguages()
{
    return {{"de", "Deutsch"}, {"ja", "日本語"}};
}

void useLanguage(const QLocale& locale)
{
    for (const QString& wanted : locale.uiLanguages()) {
        const QString code = wanted.section('-', 0, 0);
        if (code == "en") {
            return;
        }
        if (translatedLanguages().contains(code)) {
            for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code,
                                        ":/translations/oddscope_" + code}) {
                if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(file)) {
                    QCoreApplication::installTranslator(translator);
                }
            }
            Core::setTranslator(
                [](const char* text) { return QCoreApplication::translate("Core", text).toStdString(); });
            return;
        }
    }
}

} // namespace oddscope
