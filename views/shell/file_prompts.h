#pragma once

#include "controllers/play/document.h"

class QMenu;
class QWidget;

namespace tf {

/// Opens and saves the document, asking the user for whatever that takes.
class FilePrompts : public QObject
{
    Q_OBJECT

public:
    FilePrompts(Document &document, const Catalog &catalog, QWidget &window);

    void chooseAndOpen();
    /// A file that cannot be opened leaves the current game as it is.
    void open(const QString &path);
    void resume(const QString &journalPath);
    /// Fills the menu whenever it opens.
    void offerRecentFilesIn(QMenu &menu);
    bool save();
    bool saveAs();
    /// Offers to save play that would be lost. False if the user would rather keep the game open.
    bool mayDiscard();

signals:
    void saved(const QString &message);
    void failed(const QString &message);

private:
    std::optional<QString> choosePath(bool isForSaving);
    bool saveTo(const QString &path);

    Document &m_document;
    const Catalog &m_catalog;
    QWidget &m_window;
};

} // namespace tf
