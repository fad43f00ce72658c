#include "views/shell/file_prompts.h"

#include "controllers/settings/recent_files.h"
#include "views/style/file_chooser.h"
#include "views/style/widgets.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace tf {

FilePrompts::FilePrompts(Document &document, Launcher &launcher, QWidget &window)
    : m_document(document), m_launcher(launcher), m_window(window)
{
    launcher.setGuard([this] { return offerToSave(); });
}

void FilePrompts::chooseAndOpen()
{
    if (const auto path = chooseFileToOpen(m_window))
        m_launcher.open(*path);
}

void FilePrompts::offerRecentFilesIn(QMenu &menu)
{
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (const QString &path : recentFiles())
            menu.addAction(plainMenuText(QFileInfo(path).fileName()), this,
                           [this, path] { m_launcher.open(path); })
                ->setToolTip(plainToolTip(path));
        if (menu.isEmpty())
            menu.addAction(tr("No Recent Files"))->setEnabled(false);
    });
}

bool FilePrompts::save()
{
    if (m_document.path().isEmpty())
        return saveAs();
    return m_document.hasFileChanged() ? saveOverChangedFile() : saveTo(m_document.path());
}

bool FilePrompts::saveOverChangedFile()
{
    QMessageBox question(QMessageBox::NoIcon, tr("The File Has Changed"),
                         tr("%1 has changed on disk since this game was opened or saved. Replace "
                            "what it holds now?")
                             .arg(QFileInfo(m_document.path()).fileName()),
                         QMessageBox::Yes | QMessageBox::Save | QMessageBox::Cancel, &m_window);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Yes)->setText(tr("&Replace"));
    question.button(QMessageBox::Save)->setText(tr("Save &As…"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return (answer == QMessageBox::Yes && saveTo(m_document.path()))
           || (answer == QMessageBox::Save && saveAs());
}

bool FilePrompts::saveAs()
{
    const auto path = chooseFileToSave(m_window, m_document.suggestedPath());
    return path && saveTo(*path);
}

void FilePrompts::exportPage()
{
    if (const Status possible = m_document.canExportPage(); !possible) {
        emit failed(possible.error().message);
        return;
    }
    const auto path =
        choosePageToExport(m_window, QFileInfo(m_document.suggestedPath()).completeBaseName());
    if (!path)
        return;
    if (const Status exported = m_document.exportPage(*path))
        emit saved(tr("Exported as %1").arg(QFileInfo(*path).fileName()));
    else
        emit failed(exported.error().message);
}

bool FilePrompts::offerToSave()
{
    if (!m_document.hasUnsavedPlay()) {
        return confirms(
            m_window, tr("Leave This Game?"),
            tr("This network game could not be kept under Continue. Leave it all the same?"));
    }
    QMessageBox question(
        QMessageBox::NoIcon, tr("Save This Game?"),
        m_document.isAutosaved()
            ? tr("Save your latest moves to this game's file? The game "
                 "waits under Continue either way.")
            : tr("This game has actions that are not saved, and would be lost. Save them first?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    question.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();

    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FilePrompts::saveTo(const QString &path)
{
    const Status status = m_document.saveAs(path);
    if (status)
        emit saved(tr("Saved as %1").arg(QFileInfo(path).fileName()));
    else
        emit failed(status.error().message);
    return bool(status);
}

} // namespace tf
