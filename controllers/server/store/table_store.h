#pragma once

#include "controllers/server/store/club_file.h"
#include "controllers/server/store/table_record.h"
#include "controllers/table/chat_log.h"

namespace tf::club {

/// A club's tables as they lie on disk.
class TableStore
{
public:
    /// Where the lobby's chat is kept.
    static constexpr Id lobby = 0;

    explicit TableStore(ClubFile &file) : m_file(file) {}

    /// Nothing if there is no such table, and an error if it is damaged.
    Expected<std::optional<TableRecord>> read(Id table) const;
    QStringList actions(Id table) const;
    ChatLog chat(Id table) const;

    std::optional<Id> leagueOf(Id table) const;
    QList<Id> inPlayFor(Id member) const;
    /// The latest first.
    QList<Id> uncollectedBy(Id member, int most) const;
    QList<Id> newestInPlay(int most) const;
    int countInPlayFor(Id member) const;
    int countAgainstBotsFor(Id member) const;
    bool isOnLadderGame(Id member) const;
    /// Those that need looking at by now.
    QList<Id> due(TimeSource::Moment now) const;
    bool isAnyWaiting() const;

    /// Gives its id. It is due at once.
    Id add(const TableRecord &record);
    /// With the moment at which it next needs looking at, if nobody acts.
    void setState(Id table, const TableState &state, std::optional<TimeSource::Moment> wake);
    void addAction(Id table, int number, const QString &action);
    void dropActionsFrom(Id table, int number);
    void addRemark(Id table, const ChatLog::Entry &entry);
    /// Gives each seat its score, and the game to its members to collect.
    void finish(const TableRecord &record);
    /// Ends one that cannot be read, and leaves its actions where they are.
    void abandon(Id table);
    void collect(Id table, int seat);
    /// Moves the finished game to an id of its own, and leaves the record's new game in its place.
    void beginRematch(const TableRecord &record);
    /// Deletes the finished ones among all but so many.
    void pruneLadderGames(int kept);

private:
    enum Stage { Playing, Uncollected, Collected };

    void addSeats(Id table, const TableRecord &record);
    Status readSeats(TableRecord &record) const;

    ClubFile &m_file;
};

} // namespace tf::club
