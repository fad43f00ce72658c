#pragma once

#include "controllers/client/presence.h"
#include "model/core/player.h"

#include <variant>

// What a client may ask of a table. A guest may send those that have an `op`, their name on the
// wire.

namespace tf {
namespace request {

/// A guest's first.
struct Join
{
    static constexpr const char *op = "join";
    QString token;
    QString name;
    /// It pings, and says when it has the result, so its silence means that it is gone.
    bool keepsInTouch = false;
    std::optional<qint64> lastHeard; ///< It wants the chat since that remark.
};

struct Ping
{
    static constexpr const char *op = "ping";
};

/// The guest has the result.
struct Done
{
    static constexpr const char *op = "done";
};

struct Play
{
    static constexpr const char *op = "play";
    QString action;
    /// Plays it again whenever that seat is to move, until the seat learns of any news.
    bool untilEvent = false;
    /// That of a guest's latest update, so that an action sent twice is played once.
    std::optional<qint64> number;
};

/// Shows another position and leaves the game where it stands.
struct LookAt
{
    static constexpr const char *op = "lookAt";
    int step = 0;
};

/// Has bots that play alone finish the game as fast as they can, until they are paused.
struct SkipToResult
{
    static constexpr const char *op = "skipToResult";
};

struct Say
{
    static constexpr const char *op = "say";
    QString text;
};

struct Propose
{
    static constexpr const char *op = "offer";
    Proposal what = Proposal::Takeback;
};

struct Answer
{
    static constexpr const char *op = "answer";
    bool accepts = false;
};

struct Resign
{
};

/// The human to move has taken the screen.
struct HandOver
{
};

struct Undo
{
};

struct Redo
{
};

struct Pause
{
};

struct Resume
{
};

/// Has the bot play at once, with the best that it has; while paused, one action.
struct MoveNow
{
};

/// Divides the pause and the thinking time while bots play alone.
struct SetSpeed
{
    int factor = 1;
};

/// Takes the bots up on their offer to resign.
struct AcceptResignation
{
};

/// Lets the blocked program run, or try again.
struct RunProgram
{
};

/// Gives the blocked program's seat to another player.
struct GiveSeat
{
    Player player;
};

/// Gives the seat of a guest who is not there to a bot.
struct ReplaceGuest
{
    int seat = 0;
    Level level = Level::Casual;
};

/// Says where the invites lead.
struct SetAddress
{
    QString address;
};

/// Says whether people on the local network may find the game, and ask to come in.
struct SetListed
{
    bool isListed = false;
};
/// Gives a free seat to someone who has asked, or turns them away.
struct AnswerKnock
{
    int id = 0;
    bool admits = false;
};
/// Asks for a sealed program log, at the price of the game counting as assisted.
struct OpenLog
{
};

/// The coach has helped.
struct MarkAssisted
{
};

} // namespace request

using Request =
    std::variant<request::Join, request::Ping, request::Done, request::Play, request::LookAt,
                 request::SkipToResult, request::Say, request::Propose, request::Answer,
                 request::Resign, request::HandOver, request::Undo, request::Redo, request::Pause,
                 request::Resume, request::MoveNow, request::SetSpeed, request::AcceptResignation,
                 request::RunProgram, request::GiveSeat, request::ReplaceGuest, request::SetAddress,
                 request::SetListed, request::AnswerKnock, request::OpenLog, request::MarkAssisted>;

} // namespace tf
