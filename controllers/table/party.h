#pragma once

#include "controllers/table/ballot.h"
#include "controllers/table/chat_log.h"
#include "controllers/table/table.h"

namespace tf {

/// What admits someone to one seat.
struct Pass
{
    QString token;        ///< Empty for a bot's seat.
    bool isLocal = false; ///< The seat is played at the table's own screen.
    bool hasJoined = false;
    bool hasResult = false;

    bool isRemote() const { return !token.isEmpty() && !isLocal; }
};

/// Who may come to a table.
struct GuestList
{
    QList<Pass> passes; ///< By seat.
    QString watchToken;
    int round = 0; ///< How many rematches there have been.
};

/// The people at a table that several screens share: who is there, what they say, and what they
/// agree to. The table is shared for as long as this exists.
class Party : public QObject
{
    Q_OBJECT

public:
    /// With no way to a new seed, it plays only the one game.
    Party(Table &table, GuestList list, std::function<Seed()> newSeed);
    ~Party() override;

    /// Play begins once everyone has joined.
    void start(Match match, const TurnKeeper::Notes &notes);

    /// Play goes on at once, and no clock waits for anyone. Everyone must have joined before.
    void resume(Match match, const TurnKeeper::Notes &notes, ChatLog chat);
    /// Ends the game with no result, by calling time on this seat and then on whoever is left.
    /// Guests are told the reason in place of a winner.
    void callOff(const QString &reason, int first);
    /// Empty unless the game has been called off.
    const QString &reasonCalledOff() const { return m_reasonCalledOff; }

    const GuestList &list() const { return m_list; }
    const Presence &presence() const { return m_presence; }
    const ChatLog &chat() const { return m_chat; }
    bool hasBegun() const { return m_hasBegun; }
    /// Whether any seat's guest may still be waiting for the result.
    bool owesResult() const;
    /// After a restart, a guest's clock waits a while for them to come back.
    bool holdsClockOf(int seat) const { return m_yetToReturn.contains(seat); }

    /// Comes before the guest is shown anything.
    void receive(int seat, const QString &name);
    void setConnected(const QSet<int> &seats, int watchers);
    void noteResultKnown(int seat) { m_list.passes[seat].hasResult = true; }
    void setInvitations(const Invitations &invitations);

    /// The name is for someone with no seat.
    Status say(std::optional<int> seat, const QString &name, bool isWatcher, const QString &text);
    Status propose(int seat, Proposal what);
    Status answer(int seat, bool accepts);
    Status replaceGuest(int seat, Level level);

signals:
    /// Or else a clock has begun to run.
    void presenceChanged();
    void said(const tf::ChatLog::Entry &entry);
    void noticed(const QString &text);
    /// The finished game is about to be replaced, with everyone one seat further on.
    void aboutToRematch();

private:
    void beginIfAllHaveJoined();
    void startGrace();
    void releaseClocks(const QSet<int> &seats);
    void carryOutOffer();
    void startRematch();
    void refresh();
    Presence currentPresence() const;
    const Match &match() const { return *m_table.match(); }

    Table &m_table;
    GuestList m_list;
    std::function<Seed()> m_newSeed;
    Ballot m_ballot;
    ChatLog m_chat;
    bool m_hasBegun = false;
    QString m_reasonCalledOff;
    QSet<int> m_connected;
    int m_watchers = 0;
    std::optional<Invitations> m_invitations;
    QSet<int> m_yetToReturn;
    Alarm m_grace;
    Presence m_presence; ///< As last told.
};

} // namespace tf
