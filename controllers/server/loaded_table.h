#pragma once

#include "controllers/network/host/guests.h"
#include "controllers/server/base/context.h"
#include "controllers/table/bot_pool.h"
#include "controllers/table/party.h"
#include "controllers/table/table.h"

namespace tf::club {

/// A club's table while it is in memory: a hosted game, whose guests come through members'
/// connections, and whose every change goes into the batch.
class LoadedTable : public QObject
{
    Q_OBJECT

public:
    LoadedTable(Context &club, BotPool &bots, TableRecord record);

    void start(Match match);
    const TableRecord &record() const { return m_record; }
    /// To the member's seat, or else among the watchers.
    void admit(Connection &connection, std::optional<qint64> lastHeard);
    /// Does whatever the time has made due.
    void wake();
    /// In a league, the rival of a member who is to blame gets the point.
    void callOff(const QString &reason, std::optional<int> toBlame);
    void rename(Id member, const QString &name);
    /// While the club cannot store, bots wait.
    void followBatch();
    /// Whether nobody is looking, and nothing will happen until someone acts or the time runs out.
    bool isIdle();

signals:
    void cardChanged();
    /// Its result is in the batch.
    void finished();
    /// The game has been over for long enough to have agreed on a rematch.
    void lingered();

private:
    /// Differs whenever there is something to store.
    struct Stamp
    {
        Revision revision;
        qint64 actions = 0;
        std::optional<Offer> takeback;
        bool operator==(const Stamp &) const = default;
    };

    void restoreTakeback();
    Stamp stamp() const;
    TableState state() const;
    std::optional<TimeSource::Moment> nextWake(const TableState &state);
    std::optional<std::chrono::milliseconds> timeToBegin(int seat,
                                                         std::chrono::milliseconds left) const;
    bool hasBegun(int seat) const;
    void callOffForAbsence(int seat);
    void store();
    void beginRematch();
    void finish();
    const Match &match() const { return *m_table.match(); }

    Context &m_club;
    TableRecord m_record;
    int m_storedLength = 0; ///< So many of the match's actions are in the file.
    std::optional<Stamp> m_stored;
    std::optional<int> m_toBlame;
    TimeSource::Moment m_overSince;

    Table m_table;
    Party m_party;
    Guests m_guests;
};

} // namespace tf::club
