#include "views/style/file_chooser.h"

#include "model/base/text.h"
#include "model/storage/suffixes.h"
#include "views/style/widgets.h"

#include <QFileDialog>
#include <QSettings>

namespace tf {

namespace {

std::optional<QString> runChooser(QFileDialog &dialog, const QString &filter)
{
    dialog.setNameFilters({filter, Tr::tr("All files (*)")});
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return std::nullopt;
    QString path = dialog.selectedFiles().first();
    QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
}

QString lastFolder()
{
    return QSettings().value("lastFolder", QDir::homePath()).toString();
}

QString gamesFilter(const QString &patterns)
{
    return Tr::tr("Three Fronts games (%1)").arg(patterns);
}

QString profilesFilter()
{
    return Tr::tr("Three Fronts profiles (*.%1)").arg(profileSuffix);
}

std::optional<QString> runSaveChooser(QWidget &parent, QFileDialog &dialog, const QString &filter,
                                      const QString &suggestion)
{
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(suggestion);
    auto path = runChooser(dialog, filter);

    // The dialog takes whatever follows a dot for a suffix, and has asked only about that name.
    const QString suffix = u'.' + dialog.defaultSuffix();
    if (!path || path->endsWith(suffix, Qt::CaseInsensitive) || QFileInfo::exists(*path))
        return path;
    *path += suffix;
    const QString question =
        Tr::tr("%1 exists already. Replace it?").arg(QFileInfo(*path).fileName());
    return !QFileInfo::exists(*path) || confirms(parent, dialog.windowTitle(), question)
               ? path
               : std::nullopt;
}

} // namespace

std::optional<QString> chooseFileToOpen(QWidget &parent, const QString &morePatterns)
{
    QFileDialog dialog(&parent, Tr::tr("Open Game"), lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runChooser(dialog,
                      gamesFilter(QString("*.%1 *.%2 *.%3 %4")
                                      .arg(saveSuffix, journalSuffix, missionSuffix, morePatterns)
                                      .trimmed()));
}

std::optional<QString> chooseFileToSave(QWidget &parent, const QString &suggestion)
{
    QFileDialog dialog(&parent, Tr::tr("Save Game"), lastFolder());
    dialog.setDefaultSuffix(saveSuffix);
    return runSaveChooser(parent, dialog, gamesFilter("*." + saveSuffix), suggestion);
}

std::optional<QString> choosePageToExport(QWidget &parent, const QString &baseName)
{
    QFileDialog dialog(&parent, Tr::tr("Export as a Web Page"), lastFolder());
    dialog.setDefaultSuffix("html");
    return runSaveChooser(parent, dialog, Tr::tr("Web pages (*.html)"), baseName + ".html");
}

std::optional<QString> chooseMissionToSave(QWidget &parent, const QString &baseName)
{
    QFileDialog dialog(&parent, Tr::tr("Save Mission"), lastFolder());
    dialog.setDefaultSuffix(missionSuffix);
    return runSaveChooser(parent, dialog, Tr::tr("Three Fronts missions (*.%1)").arg(missionSuffix),
                          baseName + u'.' + missionSuffix);
}

std::optional<QString> chooseRoster(QWidget &parent)
{
    QFileDialog dialog(&parent, Tr::tr("Load Roster"), lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runChooser(dialog, Tr::tr("Rosters (*.csv *.tsv *.txt)"));
}

std::optional<QString> chooseProfileToImport(QWidget &parent)
{
    QFileDialog dialog(&parent, Tr::tr("Import Profile"), lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runChooser(dialog, profilesFilter());
}

std::optional<QString> chooseProfileToExport(QWidget &parent)
{
    QFileDialog dialog(&parent, Tr::tr("Export Profile"), lastFolder());
    dialog.setDefaultSuffix(profileSuffix);
    return runSaveChooser(parent, dialog, profilesFilter(), "threefronts." + profileSuffix);
}

} // namespace tf
