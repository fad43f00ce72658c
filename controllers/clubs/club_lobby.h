#pragma once

#include "controllers/client/chat_model.h"
#include "controllers/clubs/entry_model.h"
#include "controllers/protocol/club/messages.h"

#include <map>

namespace tf {

struct Catalog;

/// All that a club has told its member of the others: who is there, what they offer, play and say,
/// and how they stand.
class ClubLobby : public QObject
{
    Q_OBJECT

public:
    explicit ClubLobby(const Catalog &catalog);

    void hear(const club::Message &message);
    /// Forgets what holds only while there is a connection.
    void clear();

    bool isOrganiser() const { return m_isOrganiser; }
    bool isBot(const QString &name) const;
    int onlineCount() const { return m_members.online; }
    const QList<club::League> &leagues() const { return m_leagues; }
    const club::Invites &invites() const { return m_invites; }
    const QList<Knock> &knocks() const { return m_knocks; }

    EntryModel seeks; ///< Challenges first, and then the member's own.
    EntryModel tables;
    EntryModel members;
    ChatModel chat{ChatModel::Place::Lobby};

signals:
    /// Anything but the item models.
    void changed();
    void standingsCame(const tf::club::Standings &standings);
    void linkCame(const tf::club::PersonalLink &link);
    /// Something waits for the member.
    void called(const QString &news);
    void noticed(const QString &text);
    void refused(const QString &reason);

private:
    void takeSeek(const club::OpenSeek &seek);
    void closeSeek(const club::SeekClosed &closed);
    void takeKnocks(const QList<Knock> &knocks);
    void listSeeks();
    void listMembers();
    void listTables(const QList<club::Card> &cards);

    const Catalog &m_catalog;
    QString m_ownName;
    bool m_isOrganiser = false;
    std::map<club::Id, club::OpenSeek> m_seeks;
    club::Members m_members;
    QList<club::League> m_leagues;
    club::Invites m_invites;
    QList<Knock> m_knocks;
};

} // namespace tf
