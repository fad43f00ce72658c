#pragma once

#include "controllers/clubs/joined_club.h"
#include "controllers/clubs/own_club.h"

#include <vector>

namespace tf {

/// Every club that the user belongs to, and the one that they run. With none, it opens no socket.
class Clubs : public QObject
{
    Q_OBJECT

public:
    Clubs(const Catalog &catalog, Profile &profile);

    /// Connects to those that the user has entered before.
    void load();
    /// Null if the user is no member there.
    JoinedClub *find(const QString &key) const;
    /// The one whose game the window shows, if any.
    JoinedClub *shown() const;
    /// Ends with entered(), enterFailed() or notAClub(). A member needs no token.
    void enter(const Invite &invite, const QString &name);
    void stopEntering();
    Status leave(const QString &key);

    /// Opens the user's own club, and enters it as its organiser.
    Status run(const QString &clubName, const QString &ownName, const Endpoint &listening,
               bool isListed);
    /// Null unless it is running, and has been entered.
    JoinedClub *running() const;
    void stopRunning();

    EntryModel &list() { return m_list; }
    /// The games that wait for the user at any club, the most urgent first.
    EntryModel &yourTurn() { return m_yourTurn; }
    /// The one after the game that is shown, or else the first.
    std::optional<Entry> nextWaiting() const;

signals:
    void entered(tf::JoinedClub &club);
    void enterFailed(const QString &cause);
    /// The invite is for a hosted game.
    void notAClub(const tf::Invite &invite);
    void added(tf::JoinedClub &club);
    /// A list, which game is shown, or whether the user's own club runs.
    void changed();
    void warned(const QString &text);

private:
    void finishEntering();
    JoinedClub &add(std::unique_ptr<club::ClubLink> link);
    void refresh();

    const Catalog &m_catalog;
    Profile &m_profile;
    OwnClub m_own;
    std::vector<std::unique_ptr<JoinedClub>> m_clubs;
    std::unique_ptr<club::ClubLink> m_entering;
    QTimer m_patience;
    EntryModel m_list;
    EntryModel m_yourTurn;
    QTimer m_countdown;
};

} // namespace tf
