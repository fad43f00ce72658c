#pragma once

#include "controllers/play/game_controller.h"
#include "controllers/play/journal.h"

#include <QDeadlineTimer>

namespace tf {

/// Ties the controller's match to a file, and keeps an autosave of it until it is finished.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(GameController &controller, QObject *parent = nullptr);
    ~Document() override;

    /// Replaces the open game. The path is that of the file it came from, if any.
    void start(Match match, const QString &path = {});
    /// The same with the game's tutorial, which is not autosaved.
    void startTutorial(const Game &game);
    /// Replaces the open game with an autosaved one. A failure changes nothing.
    Status resume(const QString &journalPath, const Catalog &catalog);
    void close();
    Status saveAs(const QString &path);
    /// Goes on from another position. If the line that it leaves is unfinished, it stays autosaved.
    Status branchAt(int cursor);

    GameController &controller() const { return m_controller; }
    const QString &path() const { return m_path; }
    /// The path, or else a file name to propose.
    QString suggestedPath() const;
    bool isModified() const;
    bool isAutosaved() const { return isWorthKeeping() && !m_isAutosaveFailing; }

    /// Whether to ask before leaving: the game's file is out of date, or its autosave has failed.
    bool hasUnsavedPlay();

signals:
    void changed();
    /// Sent once, until autosaving has worked again.
    void autosaveFailed(const QString &message);

private:
    void open(Match match, const Journal::Origin &origin);
    void leave();
    void autosave();
    /// Autosaves now. False if play would still be lost by leaving it.
    bool secureLine();
    bool isWorthKeeping() const;

    GameController &m_controller;
    QString m_path;
    std::optional<Match::Revision> m_savedRevision;
    /// For a game opened from its file: its revision then, and whether it was assisted.
    std::optional<std::pair<Match::Revision, bool>> m_asOpened;
    std::unique_ptr<Journal> m_journal;

    bool m_isAutosaveFailing = false;
    QDeadlineTimer m_nextAttempt;
};

} // namespace tf
