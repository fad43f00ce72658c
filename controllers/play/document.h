#pragma once

#include "model/core/game.h"
#include "model/match/revision.h"

#include <QObject>

namespace tf {

class Autosave;
class LocalGame;
class Match;

/// Ties the local game to a file and to its autosave. Games go in here, and none comes out.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(LocalGame &game, QObject *parent = nullptr);
    ~Document() override;

    /// Replaces the open game. The path is that of the file it came from, if any.
    void start(Match &&match, const QString &path = {});
    /// The same with the game's tutorial, which is not autosaved.
    void startTutorial(const Game &game);
    /// Replaces the open game with an autosaved one. A failure changes nothing.
    Status resume(const QString &journalPath, const Catalog &catalog);
    void close();

    Status saveAs(const QString &path);
    /// Goes on from the position on the screen. If the line that it leaves is unfinished, that
    /// stays autosaved.
    Status branch();

    const QString &path() const { return m_path; }
    /// The path, or else a file name to propose.
    QString suggestedPath() const;
    bool isModified() const;
    bool isAutosaved() const;
    /// Whether to ask before leaving: the game's file is out of date, or its autosave has failed.
    bool hasUnsavedPlay();

signals:
    /// Its path, or whether it is modified.
    void fileChanged();
    /// Sent once, until autosaving has worked again.
    void autosaveFailed(const QString &message);

private:
    void open(Match &&match, const QString &path, bool isSaved);
    void leave();
    void announceFile();
    /// Autosaves now. False if play would still be lost by leaving it.
    bool secureLine();
    const Match *match() const;

    LocalGame &m_game;
    std::unique_ptr<Autosave> m_autosave;
    QString m_path;
    std::optional<Revision> m_savedRevision;
    /// For a game opened from its file: its revision then, and whether it was assisted.
    std::optional<std::pair<Revision, bool>> m_asOpened;
    std::pair<QString, bool> m_announced;
};

} // namespace tf
