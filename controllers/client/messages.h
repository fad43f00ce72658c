#pragma once

#include "controllers/client/permissions.h"
#include "controllers/client/presence.h"
#include "model/core/coach.h"
#include "model/match/frame.h"
#include "model/match/history.h"
#include "model/match/setup.h"

#include <variant>

// What a table tells a client. None of it depends on the seed or on another seat's secrets.

namespace tf {

/// What a mission asks, and how the attempt stands.
struct MissionReport
{
    enum class State { Open, Won, Lost };

    State state = State::Open;
    QString briefing;
    QString task;       ///< Empty if it is just to win.
    QStringList medals; ///< What each asks, from the lowest.
    QString standing;   ///< Or the verdict's cause.
    int medal = 0;      ///< The one that was won, or the best that is still in reach.
    QList<Mark> marks;
    bool isFinal = false;
    bool isShared = false; ///< No campaign's page has shown its briefing.
    bool isAssisted = false;

    bool operator==(const MissionReport &) const = default;
};

/// Where the game stands, whichever position is on the screen, and what may be done about it.
struct Progress
{
    int step = 0;
    std::optional<Seed> seed; ///< Disclosed once the game is over.
    Permissions permissions;
    bool awaitsPlayers = false;      ///< It begins once all have joined.
    bool waitsForViewer = false;     ///< It stands still while the viewer looks back.
    bool isOut = false;              ///< The viewer's part is over, and the others play on.
    QString title;                   ///< Of a game with an objective.
    bool hasOwnVerdict = false;      ///< Who wins is not what counts.
    std::optional<int> tutorialStep; ///< In a tutorial, how many of its steps are done.
    int tutorial = 0;                ///< Which of the game's it is.
    // Going back would leave one human knowing another's secrets:
    bool undoNeedsConsent = false;
    bool branchNeedsConsent = false; ///< Back to the position on the screen.
    bool isRated = false; ///< Its result is yet to come, and will count unless help is taken.
    std::optional<MissionReport> mission;
    std::optional<bool> isPuzzleSolved; ///< Once a try at one has its verdict.

    bool isOver() const { return seed.has_value(); }
    bool hasMissionEnded() const { return mission && mission->state != MissionReport::State::Open; }
    bool operator==(const Progress &) const = default;
};

/// A seat's program that may not run until the user has decided what to do.
struct BlockedProgram
{
    int seat = 0;
    QString command;
    QString failure; ///< Empty if the user has yet to agree to run the command.

    bool operator==(const BlockedProgram &) const = default;
};

/// What the players that are no humans are doing.
struct BotStatus
{
    bool haveTurn = false; ///< The next action is theirs, or a forced one.
    bool areThinking = false;
    bool arePaused = false;
    bool areAlone = false; ///< The game goes on with no human left in it.
    std::optional<BlockedProgram> blockedProgram;
    QList<int> conceding; ///< The seats that offer to resign.

    bool operator==(const BotStatus &) const = default;
};

/// The seats' clocks at the moment of sending.
struct ClockReading
{
    QList<std::chrono::milliseconds> timeLeft;
    QList<int> running;
};

namespace message {

/// All that changed at one moment, so that a client is never seen half up to date.
struct Update
{
    std::optional<PublicSetup> setup; ///< With a new game's first frame, and when seats change.
    std::optional<HistoryChange> history;
    std::optional<Frame> frame;
    std::optional<Progress> progress;
    std::optional<BotStatus> bots;
    std::optional<ClockReading> clocks;
    // For guests.
    qint64 number = 0; ///< How many of the seat's actions have been accepted.
    int round = 0;     ///< How many rematches there have been.
    QJsonObject save;  ///< The whole game, once it is over.
};

/// A clock stops when its seat is done, which in a simultaneous turn no update tells.
struct PresenceChange
{
    std::optional<Presence> presence; ///< None once the table is this screen's alone.
    std::optional<ClockReading> clocks;
};

struct Pong
{
};

struct Closed
{
};

/// The answer to a request to play or resign.
struct Accepted
{
};

/// The answer to any request that changed nothing.
struct Refused
{
    QString reason;
    // For guests: which line is meant, and whether the connection closes.
    QString op;
    std::optional<double> number;
    bool isFinal = false;
};

struct Notice
{
    QString text;
};

/// What the game's programs have printed since the last such message.
struct Log
{
    QStringList lines;
    bool isSealed = false; ///< They are held back until the game ends, or the log is opened.
};

} // namespace message

using Message =
    std::variant<message::Update, message::Closed, message::Accepted, message::Refused,
                 message::Notice, message::Log, message::PresenceChange, Remark, message::Pong>;

} // namespace tf
