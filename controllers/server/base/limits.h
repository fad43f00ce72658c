#pragma once

#include <chrono>

namespace tf::club {

/// A club's caps. docs/reference/club.md states them.
struct Limits
{
    int members = 50'000;
    int connections = 10'000;
    int arrivals = 1024; ///< Connections that have yet to enter.
    // The club's own machine is held to neither of these.
    int connectionsPerAddress = 250;
    int newMembersPerAddress = 100; ///< At once, and then one a minute.

    int seeksPerMember = 20; ///< With those that they have accepted.
    int publicSeeks = 1000;
    int challengesToMember = 100;

    int tablesPerMember = 200; ///< Unfinished ones. A league's games begin regardless.
    int tablesAgainstBots = 10;
    int watchedTables = 300; ///< With the member's own.
    std::chrono::milliseconds botsTurn{1000};
    int botThreads = 4; ///< One core is left for the club, unless that is all there is.
    /// How long a seat's clock may run in a live game before its first action.
    std::chrono::milliseconds timeToBegin = std::chrono::minutes(2);
    int ladderGamesKept = 10'000;

    int leagues = 20; ///< Unfinished ones.
    int entrants = 64;

    // How much a list holds.
    int membersListed = 200;
    int tablesListed = 50;
    int uncollectedListed = 200;
    int standingsListed = 1000;
    int fixturesListed = 100;
};

} // namespace tf::club
