#pragma once

#include "controllers/clubs/club_games.h"
#include "controllers/clubs/club_lobby.h"
#include "controllers/network/member/club_link.h"

namespace tf {

/// A club that the user belongs to: the connection, the lobby and the user's games there.
class JoinedClub : public QObject
{
    Q_OBJECT

public:
    JoinedClub(const Catalog &catalog, Profile &profile, std::unique_ptr<club::ClubLink> link);

    /// After the user has entered anew, as by an organiser's link.
    void setLink(std::unique_ptr<club::ClubLink> link);
    const club::Membership &membership() const { return m_link->membership(); }
    const QString &key() const { return membership().invite.key; }
    const QString &name() const { return membership().club; }

    bool isConnected() const { return m_link->isConnected(); }
    /// Why the connection was given up, if it was.
    const QString &failure() const { return m_failure; }
    void reconnect();
    /// A refusal, now or later, comes as the lobby's signal.
    void ask(const club::Request &request);
    /// Deletes the secret, and whatever is kept of the games.
    Status forget();

    ClubLobby &lobby() { return m_lobby; }
    const ClubLobby &lobby() const { return m_lobby; }
    ClubGames &games() { return m_games; }
    /// Those that wait for the user first, and of those the most urgent.
    EntryModel &ownGames() { return m_ownGames; }
    void listOwnGames();

signals:
    void connectionChanged();
    void warned(const QString &text);

private:
    const Catalog &m_catalog;
    std::unique_ptr<club::ClubLink> m_link;
    QString m_failure;
    ClubLobby m_lobby;
    ClubGames m_games;
    EntryModel m_ownGames;
};

} // namespace tf
