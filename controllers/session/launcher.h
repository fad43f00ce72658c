#pragma once

#include "controllers/client/client.h"
#include "controllers/protocol/club/requests.h"
#include "controllers/session/unattended_game.h"

#include <functional>

namespace tf {

class ClubGames;
class Document;
class Session;
struct Mission;
struct Objective;
class ProgramGate;
struct Endpoint;
struct Invite;

/// Every way to begin a game, or to leave one. Each first lets the user keep the one that is open.
class Launcher : public QObject
{
    Q_OBJECT

public:
    Launcher(const Catalog &catalog, Document &document, Session &session, ProgramGate &programs,
             std::function<Seed()> newSeed);

    /// It is asked when leaving would lose play, and says whether to leave.
    void setGuard(std::function<bool()> guard) { m_guard = std::move(guard); }

    /// The same, for when a hosted game that is out of sight would stop.
    void setHostingGuard(std::function<bool()> guard) { m_hostingGuard = std::move(guard); }

    // These give false if the open game stays.
    /// With a remote seat in it, the game is hosted.
    bool start(const Setup &setup);
    /// With a new seed.
    bool startAnew(const PublicSetup &setup);
    /// As its card on the start page says.
    bool startQuickly(const Game &game);
    /// The open game again, from the same position, with a new seed and the sides swapped. Over a
    /// network, it is offered. A mission just begins again.
    bool startRematch();
    /// One whose commands the user has typed, and so agreed to, unless the draft that they began
    /// from had any.
    bool startEdited(const Setup &setup, const PublicSetup &draft = {});
    /// The same after rematchSetupWanted(): from the open game's first position, if it is of that
    /// game.
    bool startEditedRematch(Setup setup, const PublicSetup &draft);
    bool startTutorial(const Game &game, int number);
    bool startObjective(const Objective &objective);
    /// Takes up its unfinished attempt if there is one, and otherwise begins it.
    bool playMission(const Mission &mission);
    /// A save, an autosave or a mission.
    bool open(const QString &path);
    /// As a new game, which the file has nothing more to do with.
    bool openCopy(const QString &path);
    /// The same for a game of the library.
    bool openFromLibrary(const QByteArray &save);
    bool join(const Invite &invite, const QString &name);
    /// To play or to watch.
    bool openAtClub(ClubGames &games, club::Id table);
    bool resume(const QString &journalPath);
    bool close();
    /// Closes the open game, unless it is hosted: that goes on unattended.
    bool putAside();
    void returnToUnattendedGame();
    std::optional<UnattendedGame> unattendedGame() const;
    /// Where this program takes connections, and so where it may look for others.
    const Endpoint &listening() const;
    /// For a hosted game that has not begun, and is not wanted.
    void callOff();

    /// What a new game begins from: the open game's setup or else the latest, but no tutorial's or
    /// puzzle's.
    PublicSetup currentSetup() const;
    /// The same for a given game: as it was last set up, or else as its card says.
    PublicSetup draftFor(const Game &game) const;
    /// The same for a game with friends elsewhere.
    PublicSetup hostedDraftFor(const Game &game) const;
    /// The step up from the game that has just ended: a full game after a tutorial, or stronger
    /// bots after a lone human's win.
    std::optional<PublicSetup> nextChallenge() const;

signals:
    void failed(const QString &message);
    void joinFailed(const QString &cause);
    void unattendedGameChanged();
    /// The user is to look this over before it is started.
    void rematchSetupWanted(const tf::PublicSetup &draft);
    /// The others have left a club's table, and may be offered a new game.
    void clubRematchWanted();
    /// The game has opened, but its file was odd.
    void warned(const QString &message);

private:
    bool begin(const Setup &setup);
    bool report(const Status &status);
    bool openMission(const QString &path);
    bool load(const QString &path, const QString &home);
    void warnOf(const Warnings &warnings);
    PublicSetup quickSetup(const Game &game) const;
    bool wouldStopHosting() const;
    bool wouldLosePlay();
    bool mayLeave();

    const Catalog &m_catalog;
    Document &m_document;
    Session &m_session;
    ProgramGate &m_programs;
    std::function<Seed()> m_newSeed;
    std::function<bool()> m_guard;
    std::function<bool()> m_hostingGuard;
};

} // namespace tf
