#include "model/core/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTranslator>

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

} // namespace

void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(qApp));
}

void installTranslations()
{
    const QString path = findTranslation("threefronts", "qm");
    auto *own = new QTranslator(qApp);
    if (path.isEmpty() || !own->load(path))
        return;
    QCoreApplication::installTranslator(own);
    // Qt's own buttons and dialogs follow, but only now, so that the window is never in two
    // languages.
    if (auto *qt = new QTranslator(qApp);
        qt->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

QString findTranslation(const QString &name, const QString &suffix)
{
    QStringList folders = QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation);
    folders << QCoreApplication::applicationDirPath() + "/../share";
    for (QString language : QLocale().uiLanguages()) {
        language.replace(u'-', u'_');
        for (const QString &folder : std::as_const(folders)) {
            QString path =
                QString("%1/threefronts/translations/%2_%3.%4").arg(folder, name, language, suffix);
            if (QFile::exists(path))
                return path;
        }
    }
    return {};
}

} // namespace tf
