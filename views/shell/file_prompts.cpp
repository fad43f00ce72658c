#include "views/shell/file_prompts.h"

#include "controllers/library/recent_files.h"
#include "model/storage/save_file.h"
#include "views/style/widgets.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace tf {

FilePrompts::FilePrompts(Document &document, const Catalog &catalog, QWidget &window)
    : m_document(document), m_catalog(catalog), m_window(window)
{}

void FilePrompts::chooseAndOpen()
{
    if (const auto path = choosePath(false))
        open(*path);
}

void FilePrompts::open(const QString &path)
{
    // Read first, so that a bad file raises no question; and again, as the answer may save over it.
    auto match = loadMatch(path, m_catalog);
    if (match && m_document.hasUnsavedPlay()) {
        if (!mayDiscard())
            return;
        match = loadMatch(path, m_catalog);
    }
    if (match)
        m_document.start(std::move(*match), path);
    else
        emit failed(match.error().message);
}

void FilePrompts::resume(const QString &journalPath)
{
    if (!mayDiscard())
        return;
    if (const Status resumed = m_document.resume(journalPath, m_catalog); !resumed)
        emit failed(resumed.error().message);
}

void FilePrompts::offerRecentFilesIn(QMenu &menu)
{
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (const QString &path : recentFiles())
            menu.addAction(plainMenuText(QFileInfo(path).fileName()), this,
                           [this, path] { open(path); })
                ->setToolTip(plainToolTip(path));
        if (menu.isEmpty())
            menu.addAction(tr("No Recent Files"))->setEnabled(false);
    });
}

bool FilePrompts::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FilePrompts::saveAs()
{
    const auto path = choosePath(true);
    return path && saveTo(*path);
}

bool FilePrompts::mayDiscard()
{
    if (!m_document.hasUnsavedPlay())
        return true;
    QMessageBox question(QMessageBox::NoIcon, tr("Save This Game?"),
                         m_document.isAutosaved()
                             ? tr("This game has actions that its file lacks. Save them there? It "
                                  "waits under Continue either way.")
                             : tr("This game has actions that are not saved. Save them first?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    question.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();

    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

std::optional<QString> FilePrompts::choosePath(bool isForSaving)
{
    QFileDialog dialog(&m_window, isForSaving ? tr("Save Game") : tr("Open Game"),
                       QSettings().value("lastFolder", QDir::homePath()).toString());
    dialog.setNameFilters({tr("Three Fronts games (*.%1)").arg(saveSuffix), tr("All files (*)")});
    if (isForSaving) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(saveSuffix);
        dialog.selectFile(m_document.suggestedPath());
    } else {
        dialog.setFileMode(QFileDialog::ExistingFile);
    }
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return std::nullopt;
    QString path = dialog.selectedFiles().first();
    QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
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
