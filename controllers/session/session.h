#pragma once

#include "controllers/network/wire/invite.h"
#include "controllers/protocol/club/requests.h"
#include "controllers/screen/direct_client.h"
#include "controllers/session/unattended_game.h"

#include <QPointer>

namespace tf {

class ClubGames;
class Document;
class RemoteTable;
class TableServer;
struct HostFile;
struct Ticket;

/// A window's client. It sits at the window's own table, which it can open to guests, or at another
/// host's until that hands over the finished game.
class Session final : public DirectClient
{
    Q_OBJECT

public:
    Session(const Catalog &catalog, Screen &screen, Document &document,
            std::function<Seed()> newSeed);
    ~Session() override;

    void submit(const Request &request) override;

    const Endpoint &listening() const { return m_listening; }
    void setListening(const Endpoint &endpoint) { m_listening = endpoint; }
    /// Whether this entry under Continue is a network game.
    static bool keeps(const QString &path);
    static Status discard(const QString &path);

    // These replace the open game.
    Status host(const Setup &setup);
    void join(const Invite &invite, const QString &name);
    Status sitAt(ClubGames &games, club::Id table);
    Status resume(const QString &path);
    /// For a hosted game that has not begun, and is not wanted.
    void callOff();

    /// Shows no game, while the hosted one goes on. False if none is in play.
    bool stepAway();
    void comeBack();
    std::optional<UnattendedGame> unattendedGame() const;
    bool isAtClub() const { return !m_club.isNull(); }
    /// Whether an unfinished network game could not be kept under Continue.
    bool wouldLosePlay() const;

signals:
    /// Before there was anything to show.
    void joinFailed(const QString &cause);
    /// Why the invite or the key is not on disk, or nothing once it is again.
    void problemChanged(const QString &problem);
    void unattendedGameChanged();

private:
    void hear(const Message &message) override;
    std::optional<Status> manageServer(const Request &request);
    void listIfWanted();
    Status serve(Match match, const HostFile &file);
    Status resumeHosting(const QString &journalPath);
    void visit(const Ticket &ticket);
    void follow(std::unique_ptr<RemoteTable> remote);
    void takeFinished(const Match &match, bool isNew);
    void leave();
    void keepTicket();
    void setProblem(const QString &problem);

    const Catalog &m_catalog;
    Document &m_document;
    std::function<Seed()> m_newSeed;
    Endpoint m_listening;
    std::unique_ptr<TableServer> m_server;
    std::unique_ptr<Ticket> m_ticket;
    QPointer<ClubGames> m_club; ///< In place of a ticket.
    std::unique_ptr<RemoteTable> m_remote;
    bool m_isAway = false;
    QString m_problem;
};

} // namespace tf
