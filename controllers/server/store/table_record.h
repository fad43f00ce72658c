#pragma once

#include "controllers/protocol/club/messages.h"
#include "controllers/table/time_source.h"
#include "controllers/table/turn_keeper.h"
#include "model/match/match.h"

namespace tf::club {

/// How a game stood when it was last stored: what its actions do not say, and what a list shows of
/// it without playing them.
struct TableState
{
    TimeSource::Moment at; ///< By the club's time.
    int length = 0;        ///< How many actions it had.
    int turn = 0;
    QList<int> thinking;
    QList<std::chrono::milliseconds> clocks;
    QList<int> running; ///< The members' clocks that have run since.
    TurnKeeper::Notes notes;
    bool isAssisted = false;
    std::optional<Offer> takeback;

    bool isOver = false;
    QList<int> best; ///< Of a game that was called off, those who were not to blame.
    QString calledOff;

    static Expected<TableState> decode(const QString &text, int seatCount);
    QString encode() const;
    QList<std::chrono::milliseconds> clocksAt(TimeSource::Moment now) const;
};

/// A club's table, less its actions and its chat.
struct TableRecord
{
    Id id = 0;
    Terms terms;
    Seed seed = 0;
    int round = 0;
    std::optional<Id> league;
    int leagueRound = 0;
    bool isLadder = false;
    QList<Seat> seats;
    QList<Id> members;               ///< By seat, with 0 for a built-in bot.
    std::optional<TableState> state; ///< None until it is first loaded.

    bool isOver() const { return state && state->isOver; }
    std::optional<int> seatOf(Id member) const;
    /// As that member is told of it. With 0, as anyone is.
    Card card(Id member, TimeSource::Moment now) const;
    /// Plays the actions again, and charges the clocks for the time since.
    Expected<Match> replay(const Catalog &catalog, const QStringList &actions,
                           TimeSource::Moment now) const;
};

// Terms as a column holds them.
QString encodeTerms(const Terms &terms);
Expected<Terms> decodeTerms(const QString &text);

} // namespace tf::club
