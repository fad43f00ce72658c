#pragma once

#include "controllers/session/document.h"
#include "controllers/session/launcher.h"

class QMenu;
class QWidget;

namespace tf {

/// Opens and saves the document, asking the user for whatever that takes.
class FilePrompts : public QObject
{
    Q_OBJECT

public:
    FilePrompts(Document &document, Launcher &launcher, QWidget &window);

    void chooseAndOpen();
    /// Fills the menu whenever it opens.
    void offerRecentFilesIn(QMenu &menu);
    bool save();
    bool saveAs();
    void exportPage();

signals:
    void saved(const QString &message);
    void failed(const QString &message);

private:
    /// False if the user would rather keep the game open.
    bool offerToSave();

    bool saveOverChangedFile();
    bool saveTo(const QString &path);

    Document &m_document;
    Launcher &m_launcher;
    QWidget &m_window;
};

} // namespace tf
