#pragma once

#include <QLocale>
#include <QMap>

namespace oddscope {

/// The languages besides English, by code, each under its own name.
QMap<QString, QString> translatedLanguages();

/// For as long as the application lives. Call it before any text is made, since the methods keep theirs. English is
/// what remains for a locale that has no translation.
void useLanguage(const QLocale& locale);

} // namespace oddscope
