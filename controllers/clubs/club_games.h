#pragma once

#include "controllers/clubs/club_game.h"

#include "controllers/client/messages.h"

#include <QDir>
#include <QPointer>
#include <QSet>
#include <QTimer>

#include <map>
#include <memory>

namespace tf {

class Match;
class Profile;
class RemoteTable;
struct Catalog;

namespace club {
class ClubLink;
}

/// A member's games at one club. It keeps on disk those that wait for the member, and runs errands
/// to the tables that the window does not show: it delivers moves that were made with no
/// connection, fetches the positions that are to be answered, and brings finished games to the
/// library.
class ClubGames : public QObject
{
    Q_OBJECT

public:
    ClubGames(const Catalog &catalog, Profile &profile, const QDir &folder);
    ~ClubGames() override;

    /// Gives a warning for each file that cannot be read.
    QStringList load();
    void setLink(club::ClubLink &link);
    const std::map<club::Id, ClubGame> &games() const { return m_games; }

    /// A table for the window, to play at or to watch. Once its signals are connected, call
    /// recall(); and once it is left, release().
    Expected<std::unique_ptr<RemoteTable>> open(club::Id table);
    /// Shows the cached position, if there is no connection.
    Status recall();
    void release();
    std::optional<club::Id> shownTable() const { return m_shownId; }
    bool isShownRated() const { return m_isShownRated; }

signals:
    void changed();
    /// While the member was connected, from a seek or in a league.
    void began(const tf::club::Card &card);
    /// The member is to move in these games, and was not before.
    void turnsCame(const QList<tf::club::Card> &cards);
    /// It is in the library, unless it was called off.
    void ended(const tf::club::Card &card);
    void warned(const QString &text);

private:
    void hear(const club::Message &message);
    void takeAll(const QList<club::Card> &cards);
    bool take(const club::Card &card);
    void forget(club::Id table);
    std::unique_ptr<RemoteTable> dial(club::Id table);
    void takeNote(club::Id table, const RemoteTable &remote);
    void store(club::Id table, const Match &match);
    void collect(const club::Card &card);
    void save(const ClubGame &game);
    QString pathOf(club::Id table) const;

    bool needsErrand(const ClubGame &game) const;
    void startErrand();
    void followErrand(const Message &message);
    void endErrand();

    const Catalog &m_catalog;
    Profile &m_profile;
    QDir m_folder;
    QPointer<club::ClubLink> m_link;
    std::map<club::Id, ClubGame> m_games;
    std::optional<club::Id> m_shownId;
    QPointer<RemoteTable> m_shown;
    bool m_isShownRated = false; ///< Its card goes once the game is collected.
    std::unique_ptr<RemoteTable> m_errand;
    club::Id m_errandId = 0;
    QSet<club::Id>
        m_visited; ///< Since their cards last changed, so that no errand is run for ever.
    QTimer m_patience;
};

} // namespace tf
