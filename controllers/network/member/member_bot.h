#pragma once

#include "controllers/network/guest/guest_bot.h"
#include "controllers/network/member/club_link.h"

#include <QSet>

#include <map>

namespace tf::club {

/// Has a bot or another program play at a club: it takes up challenges, and plays each of its
/// tables as a guest plays a hosted game.
class MemberBot : public QObject
{
    Q_OBJECT

public:
    struct Options
    {
        Player player;
        Pace pace;
        int mostTables = 8; ///< With so many unfinished, it declines challenges.
        std::optional<JoinLadder> ladder;
        LogWriter log;
        QStringList games; ///< If there are any, it declines challenges to all others.
        std::chrono::milliseconds retryPause{2000};
    };

    MemberBot(const Catalog &catalog, ClubLink &link, Options options);

signals:
    /// With the last position of a game, less what only a window needs.
    void finished(const QJsonObject &position);
    /// It cannot play at all. Its seats stay open for another try.
    void failed(const QString &cause);

private:
    struct Game
    {
        std::unique_ptr<GuestLink> link;
        std::unique_ptr<GuestBot> bot;
        int failures = 0; ///< Since its last action.
    };

    void hear(const Message &message);
    void answer(const OpenSeek &seek);
    void follow(const Card &card);
    void sitDown(Id table);
    void sitOut(Id table);
    void recover(Id table, const QString &cause);
    void leave(Id table);
    void ask(const Request &request);

    const Catalog &m_catalog;
    ClubLink &m_link;
    Options m_options;
    QString m_name;
    bool m_hasPlayed = false;
    QSet<Id> m_accepted; ///< Seeks that have yet to become tables.
    std::map<Id, Game> m_games;
};

} // namespace tf::club
