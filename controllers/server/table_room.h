#pragma once

#include "controllers/server/loaded_table.h"

#include <QHash>
#include <QTimer>

#include <unordered_map>

namespace tf::club {

/// All of a club's tables. It loads one when it is touched or its time has come, and drops it when
/// nobody is looking.
class TableRoom : public QObject
{
    Q_OBJECT

public:
    /// A game that is about to begin.
    struct Plan
    {
        Terms terms;
        QList<Member> members;
        std::optional<Id> league; ///< Its members sit in the order given, and all others by lot.
        int leagueRound = 0;
        bool isLadder = false;
    };

    explicit TableRoom(Context &club);

    /// Whether the member is below the caps on tables.
    Status checkRoomFor(const Member &member, const Terms &terms) const;
    /// A league's members hear of it in a moment, and others at once.
    Expected<Id> open(const Plan &plan);
    /// What lists show of them, less any that are damaged.
    QList<Card> cards(const QList<Id> &tables, Id member) const;

    void welcome(Connection &connection);
    Status watch(Connection &connection, const Watch &asked);
    /// Hands the line to the table's guests, who answer it.
    Status pass(Connection &connection, const AtTable &asked, const QByteArray &line);
    Status collect(Connection &connection, Id table);
    Status end(Id table);
    void callOffAllOf(const Member &member);
    void rename(const Member &member);

    /// Is called each second.
    void tick();
    int loadedCount() const { return int(m_loaded.size()); }

signals:
    /// A table's card is not what it was.
    void changed();
    void ratingsChanged();
    void leagueGameEnded(tf::club::Id league);

private:
    Expected<TableRecord> read(Id table) const;
    Expected<LoadedTable *> load(Id table);
    Error noteDamage(Id table, const Error &cause) const;
    void announce(LoadedTable &table);
    void tellCards(const TableRecord &record) const;
    void follow(const TableRecord &finished);
    void wakeSome();
    void reload();

    Context &m_club;
    BotPool m_bots;
    std::unordered_map<Id, std::unique_ptr<LoadedTable>> m_loaded;
    mutable QHash<Id, QString> m_damaged; ///< With why, so that none is tried again and again.
    QList<Id> m_due;
    QTimer m_waking;
};

} // namespace tf::club
