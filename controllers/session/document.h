#pragma once

#include "model/base/spelling.h"
#include "model/core/game.h"
#include "model/match/revision.h"

#include <QObject>

namespace tf {

class Autosave;
class Match;
class Screen;
class Table;
struct Mission;
struct Objective;
class Start;
struct Origin;

/// Ties the game at the window's own table to a file and to its autosave. Games go in here, and
/// none comes out.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(Screen &screen, QObject *parent = nullptr);
    ~Document() override;

    /// Replaces the open game. The path is that of the file it came from, if any.
    void start(Match &&match, const QString &path = {});
    void start(const Objective &objective);
    /// Drops the attempt at the open mission, and begins another.
    Status retry();
    /// For a game that has ended at another host, once the open one has been put away.
    void receive(Match &&match);
    /// Replaces the open game with an autosaved one. A failure changes nothing. A file that gives
    /// warnings is left as it is, and play goes on in another.
    Expected<Warnings> resume(const QString &journalPath, const Catalog &catalog);
    /// Stores the open game for a later day, and leaves it on the table.
    void putAway();
    void close();
    Autosave &autosave() { return *m_autosave; }

    Status saveAs(const QString &path);
    /// A web page shows everything, so a game with secrets must be over.
    Status canExportPage() const;
    Status exportPage(const QString &path) const;
    /// Goes on from the position on the screen. If the line that it leaves is unfinished, that
    /// stays autosaved.
    Status branch();

    bool hasObjective() const;
    /// Null unless the open game is one.
    const Mission *mission() const;
    /// Whether an attempt at this mission is open, and goes on.
    bool isAttempting(const Mission &wanted) const;
    bool isNetworkGame() const;
    /// Null unless the game began from a position.
    const Start *firstPosition() const;
    const QString &path() const { return m_path; }
    /// The path, or else a file name to propose.
    QString suggestedPath() const;
    bool isModified() const;
    bool isAutosaved() const;
    /// Whether something else has written to the game's file since it was opened or saved.
    bool hasFileChanged() const;
    /// Whether to ask before leaving: the game's file is out of date, or its autosave has failed.
    bool hasUnsavedPlay();

signals:
    /// The open game is about to be closed or replaced.
    void left();
    /// The open game has come from an autosave or another host, and may have ended there.
    void recovered();
    /// Its path, or whether it is modified.
    void fileChanged();
    /// Why the game is not being autosaved, or nothing once it is again.
    void autosaveProblemChanged(const QString &problem);

private:
    void open(Match &&match, const Origin &origin, const std::optional<Objective> &objective);
    void leave();
    void announceFile();
    /// Autosaves now. False if play would still be lost by leaving it.
    bool secureLine();
    const Match *match() const;

    Screen &m_screen;
    Table &m_table;
    std::unique_ptr<Autosave> m_autosave;
    QString m_path;
    QString m_digest; ///< Of that file.
    bool m_isNetworkGame = false;
    std::optional<Revision> m_savedRevision;
    /// For a game that another file holds as it was opened: its revision then, and whether it was
    /// assisted.
    std::optional<std::pair<Revision, bool>> m_asOpened;
    std::pair<QString, bool> m_announced;
};

} // namespace tf
