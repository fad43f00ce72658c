#include "model/base/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTranslator>

#include <optional>

namespace tf {
namespace {

/// Turns "%n ship(s)" into English. Any other translator is asked first.
class EnglishPlurals : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char *, const char *source, const char *, int count) const override
    {
        if (count < 0)
            return {};
        QString text = QString::fromUtf8(source);
        if (count == 1)
            return text.remove("(s)");
        return text.replace(QRegularExpression(R"((?<=[^aeou])y\(s\))"), "ies").replace("(s)", "s");
    }
};

QStringList translationFolders()
{
    QStringList folders = QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation);
    folders << QCoreApplication::applicationDirPath() + "/../share";
    for (QString &folder : folders)
        folder += "/threefronts/translations";
    return folders;
}

/// The user's languages, best first. None after English is wanted, since that needs no file.
QList<QLocale> wantedLanguages()
{
    QList<QLocale> languages;
    for (const QString &tag : QLocale().uiLanguages()) {
        languages << QLocale(tag);
        if (languages.last().language() == QLocale::English)
            break;
    }
    return languages;
}

/// One language at a time, or Qt would prefer a second choice's exact file to the first's "de".
std::optional<QLocale> loadOwnTranslation(QTranslator &translator)
{
    const QStringList folders = translationFolders();
    for (const QLocale &language : wantedLanguages()) {
        for (const QString &folder : folders) {
            if (translator.load(language, "threefronts", "_", folder))
                return language;
        }
    }
    return std::nullopt;
}

} // namespace

void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(qApp));
}

void installTranslations()
{
    auto *own = new QTranslator(qApp);
    const auto locale = loadOwnTranslation(*own);
    if (!locale)
        return;
    QCoreApplication::installTranslator(own);
    // Qt's own buttons and dialogs follow, but only now, so that the window is never in two
    // languages.
    if (auto *qt = new QTranslator(qApp);
        qt->load(*locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

QString findTranslation(const QString &name, const QString &suffix)
{
    const QStringList folders = translationFolders();
    for (const QLocale &language : wantedLanguages()) {
        for (const QString &tag : {language.name(), language.name().section(u'_', 0, 0)}) {
            for (const QString &folder : folders) {
                QString path = QString("%1/%2_%3.%4").arg(folder, name, tag, suffix);
                if (QFile::exists(path))
                    return path;
            }
        }
    }
    return {};
}

} // namespace tf
