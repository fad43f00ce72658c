#pragma once

#include "model/core/mission.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// Things that must all be so at the end of one turn. Where a number is 0, nothing is asked.
struct Terms
{
    QList<int> own;    ///< Stars.
    QList<int> defeat; ///< Seats.
    int stars = 0;
    int production = 0;
    int ships = 0;
    int points = 0;
    // These are upper limits, which only a medal has.
    int by = 0; ///< The turn.
    int fleets = 0;
    std::optional<int> concede; ///< The points of any one rival.

    bool isEmpty() const { return *this == Terms(); }
    /// All but the limits.
    bool areMetBy(int seat, const View &view) const;
    /// Whether the limits allow a mission to end with that turn.
    bool allow(int seat, const View &view, int lastTurn) const;
    bool operator==(const Terms &) const = default;
};

/// What a mission asks. With no terms, it is to win the game or, with `lasts`, to stay in it.
struct Goal
{
    int seat = 0;
    int firstTurn = 1;
    Terms terms;
    bool lasts = false; ///< The terms count only once the turn limit is reached.
    QList<int> keep;    ///< Stars that must never be taken from the seat.
    QList<int> spare;   ///< Seats that must stay in the game.
    Terms silver;
    Terms gold; ///< On top of silver's.

    static Expected<Goal> of(const Mission &mission);

    bool hasMedals() const { return !gold.isEmpty(); }
    /// One of `keep` that has fallen. A view tells only of the last ten turns.
    std::optional<int> lostStar(const View &view) const;
    std::optional<int> lostAlly(const View &view) const;
    /// It must be asked after every turn, until it is no longer open.
    Verdict::State stateIn(const View &view, const std::optional<Outcome> &outcome) const;
    /// For an attempt that is solved or, for one that is open, at best.
    int medalIn(const View &view, Verdict::State state) const;
};

bool isLastLeft(const View &view, int seat);
/// What the seat has, which it knows even in fog.
Standing standingIn(const View &view, int seat);
/// The most that any other seat has.
int rivalPoints(const View &view, int seat);
int fleetsSent(const View &view, int seat);

} // namespace tf::betelgeuse
