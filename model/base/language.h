#pragma once

#include <QStringList>

namespace tf {

/// Every program does this as it starts.
void installEnglishPlurals();
/// Installs the translations for the user's language, where there are any. It must come before
/// the first use of the catalog, which words the games' options once.
void installTranslations();
/// The file NAME_LANGUAGE.SUFFIX from a folder of translations, or nothing. As for
/// QTranslator, "de" serves where there is no "de_AT".
QString findTranslation(const QString &name, const QString &suffix);

} // namespace tf
