#pragma once

#include "controllers/client/requests.h"
#include "controllers/protocol/club/terms.h"

#include <variant>

namespace tf::club {

// What a member may ask of a club. Each `op` is its name on the wire.

inline constexpr int protocol = 2;
inline constexpr int longestTitle = 48; ///< Of a club or a league.

/// Of a table, a seek or a league. Each counts from 1, and none is used twice.
using Id = qint64;

/// A connection's first.
struct Enter
{
    static constexpr const char *op = "enter";
    QString token;  ///< Of the invite, the organiser's link or a personal link.
    QString secret; ///< A returning member's.
    QString name;   ///< A new member's.
    bool isBot = false;
    /// It pings, so its silence means that it is gone.
    bool keepsInTouch = false;
    /// Its own tables come as cards, and as positions only while it watches them.
    bool wantsCards = false;
    /// It is kept told of the members, the tables to watch and the leagues.
    bool wantsLobby = false;
    std::optional<qint64> lastHeard; ///< It wants the lobby's chat since that remark.
};

struct Ping
{
    static constexpr const char *op = "ping";
};

/// To the lobby.
struct Say
{
    static constexpr const char *op = "say";
    QString text;
};

struct Seek
{
    static constexpr const char *op = "seek";
    Terms terms;
    QString to; ///< For a challenge: the member for whom a seat is kept.
};

struct Accept
{
    static constexpr const char *op = "accept";
    Id seek = 0;
};

/// Ends one's own seek, declines a challenge, or gives up a seat that was accepted.
struct Withdraw
{
    static constexpr const char *op = "withdraw";
    Id seek = 0;
};

/// Asks for the whole game so far, and all that follows. A player there gets their own seat's view.
struct Watch
{
    static constexpr const char *op = "watch";
    Id table = 0;
    std::optional<qint64> lastHeard;
};

struct Leave
{
    static constexpr const char *op = "leave";
    Id table = 0;
};

/// The finished game is in the member's library, and need not be listed again.
struct Collect
{
    static constexpr const char *op = "collect";
    Id table = 0;
};

/// Anything that a guest may ask at a hosted game.
struct AtTable
{
    Id table = 0;
    tf::Request request;
};

struct AskStandings
{
    static constexpr const char *op = "standings";
    QString game;
};

/// A bot asks for one game after another against bots near its rating, while it stays connected.
struct JoinLadder
{
    static constexpr const char *op = "ladder";
    QString game; ///< Empty to leave the ladder.
    QString preset;
};

struct SignUp
{
    static constexpr const char *op = "signUp";
    Id league = 0;
    bool joins = true;
};

// The rest are for organisers.

struct RemoveMember
{
    static constexpr const char *op = "remove";
    QString name;
};

struct RenameMember
{
    static constexpr const char *op = "rename";
    QString name;
    QString newName;
};

/// The answer is a PersonalLink. The member's old secret stops working.
struct RenewSecret
{
    static constexpr const char *op = "newSecret";
    QString name;
};

/// Replaces the invite and the organiser's link. Members stay members.
struct ReplaceInvite
{
    static constexpr const char *op = "newInvite";
};

/// Calls the game off, unrated.
struct EndTable
{
    static constexpr const char *op = "endTable";
    Id table = 0;
};

enum class Pairing { RoundRobin, Swiss };
inline constexpr std::array pairingIds{"roundRobin", "swiss"};

/// Opens a league for signing up. Its terms have two seats, and no bots.
struct OpenLeague
{
    static constexpr const char *op = "openLeague";
    QString name;
    Pairing pairing = Pairing::RoundRobin;
    int rounds = 0; ///< For a Swiss. With 0, as many as it takes to find a winner.
    Terms terms;
};

struct StartLeague
{
    static constexpr const char *op = "startLeague";
    Id league = 0;
};

/// No further round is paired. One that has not started is deleted.
struct EndLeague
{
    static constexpr const char *op = "endLeague";
    Id league = 0;
};

struct Admit
{
    static constexpr const char *op = "admit";
    int knock = 0;
    bool admits = true;
};

using Request =
    std::variant<Enter, Ping, Say, Seek, Accept, Withdraw, Watch, Leave, Collect, AtTable,
                 AskStandings, JoinLadder, SignUp, RemoveMember, RenameMember, RenewSecret,
                 ReplaceInvite, EndTable, OpenLeague, StartLeague, EndLeague, Admit>;

} // namespace tf::club
