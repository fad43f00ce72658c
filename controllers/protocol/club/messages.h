#pragma once

#include "controllers/client/knock.h"
#include "controllers/client/presence.h"
#include "controllers/protocol/club/requests.h"

#include <QMap>

#include <chrono>
#include <variant>

namespace tf::club {

// What a club tells a member. Each `event` is its name on the wire.

/// Begins each connection, so whatever was listed before it is out of date.
struct Welcome
{
    static constexpr const char *event = "welcome";
    QString name;
    QString secret; ///< Only for a new member.
    QString club;
    bool isOrganiser = false;
    bool isBot = false;
    bool isByLink = false; ///< The token was a personal link's, and so is the member's secret.
};

struct Renamed
{
    static constexpr const char *event = "renamed";
    QString name;
};

struct Pong
{
    static constexpr const char *event = "pong";
};

/// The answer to any request that changed nothing, unless it was for a table.
struct Refusal
{
    static constexpr const char *event = "refused";
    QString reason;
    QString op;
    bool isFinal = false;   ///< The connection closes.
    bool isPassing = false; ///< The same may work later, as when the club's disk is full.
};

/// A line of the lobby's chat.
struct Said
{
    static constexpr const char *event = "said";
    Remark remark;
};

/// A line as a hosted game would send it.
struct FromTable
{
    Id table = 0;
    QJsonObject line;
};

/// Comes again whenever someone takes or gives up a seat.
struct OpenSeek
{
    static constexpr const char *event = "seek";
    Id id = 0;
    QString from;
    QString to; ///< Empty unless it is a challenge.
    Terms terms;
    int seats = 2;        ///< With those of the bots.
    QStringList accepted; ///< Besides its owner.
    bool isFromBot = false;
    bool operator==(const OpenSeek &) const = default;
};

struct SeekClosed
{
    static constexpr const char *event = "seekClosed";
    Id id = 0;
    std::optional<Id> table; ///< If a game came of it.
    QString declinedBy;
};

/// What a list shows of a table. Only the last three depend on who is told.
struct Card
{
    static constexpr const char *event = "card";
    Id table = 0;
    int round = 0; ///< How many rematches there have been.
    Terms terms;
    QStringList names; ///< By seat.
    int turn = 0;
    QList<int> thinking; ///< The seats that have yet to finish their turn.
    bool isOver = false;
    QList<int> best;   ///< The winner, or those who share a draw.
    QString calledOff; ///< Why, if it was. There is then no result, and no game to keep.
    std::optional<Id> league;

    std::optional<int> seat;
    std::optional<std::chrono::milliseconds> timeLeft; ///< That seat's, at the moment of sending.
    bool isCollected = false;                          ///< It leaves the member's list.

    bool isOwnTurn() const { return seat && thinking.contains(*seat); }
    bool operator==(const Card &) const = default;
};

/// The member's unfinished tables, and the finished ones that are yet to be collected. A Card
/// follows for each change.
struct OwnTables
{
    static constexpr const char *event = "yourTables";
    QList<Card> cards;
};

/// The newest games in play, to watch.
struct Tables
{
    static constexpr const char *event = "tables";
    QList<Card> cards;
};

struct MemberCard
{
    QString name;
    bool isOnline = false;
    bool isBot = false;
    bool isOrganiser = false;
    QMap<QString, int> ratings; ///< By game, for those in which they have one.
    bool operator==(const MemberCard &) const = default;
};

/// Those who are there, and then those who were there last. A large club lists only so many.
struct Members
{
    static constexpr const char *event = "members";
    QList<MemberCard> members;
    int online = 0;
};

struct Standing
{
    QString name;
    int rating = 0;
    int games = 0;
    bool isProvisional = false;
    bool operator==(const Standing &) const = default;
};

/// The best first.
struct Standings
{
    static constexpr const char *event = "standings";
    QString game;
    QList<Standing> players;
    QList<Standing> bots;
};

struct League
{
    enum class Stage { SigningUp, Playing, Over };
    struct Entrant
    {
        QString name;
        double points = 0;   ///< 1 for a win or a Swiss bye, and a half for a draw.
        double tiebreak = 0; ///< Buchholz in a Swiss, and Sonneborn-Berger in a round robin.
        int games = 0;
        bool operator==(const Entrant &) const = default;
    };
    struct Fixture
    {
        int round = 0;
        Id table = 0;
        QStringList names;
        QList<double> points; ///< Empty until it is over.
        bool operator==(const Fixture &) const = default;
    };

    Id id = 0;
    QString name;
    Pairing pairing = Pairing::RoundRobin;
    Terms terms;
    Stage stage = Stage::SigningUp;
    int round = 0; ///< From 1, once it has started.
    int rounds = 0;
    QList<Entrant> entrants; ///< The best first.
    QList<Fixture> fixtures; ///< The latest first. A large league lists only so many.
    bool operator==(const League &) const = default;
};

/// The newest first.
struct Leagues
{
    static constexpr const char *event = "leagues";
    QList<League> leagues;
};

// The rest go to organisers.

struct Invites
{
    static constexpr const char *event = "invites";
    QString invite;
    QString organiser;
};

struct PersonalLink
{
    static constexpr const char *event = "link";
    QString name;
    QString link;
};

struct Knocks
{
    static constexpr const char *event = "knocks";
    QList<Knock> knocks;
};

using Message =
    std::variant<Welcome, Renamed, Pong, Refusal, Said, FromTable, OpenSeek, SeekClosed, Card,
                 OwnTables, Tables, Members, Standings, Leagues, Invites, PersonalLink, Knocks>;

} // namespace tf::club
