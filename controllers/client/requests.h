#pragma once

#include "model/core/seat.h"

#include <variant>

// What a client may ask of a host. Each has the name that it goes by as text.

namespace tf {

namespace request {

struct Play
{
    static constexpr const char *op = "play";
    QString action;
};

/// Plays the action again whenever that seat is to move, until the seat learns of any news.
struct PlayUntilEvent
{
    static constexpr const char *op = "playUntilEvent";
    QString action;
};

struct Resign
{
    static constexpr const char *op = "resign";
};

/// The human to move has taken the screen.
struct HandOver
{
    static constexpr const char *op = "handOver";
};

struct Undo
{
    static constexpr const char *op = "undo";
};

struct Redo
{
    static constexpr const char *op = "redo";
};

/// Shows another position and leaves the game where it stands. Bots wait until it is shown again.
struct LookAt
{
    static constexpr const char *op = "lookAt";
    int step = 0;
};

struct Pause
{
    static constexpr const char *op = "pause";
};

struct Resume
{
    static constexpr const char *op = "resume";
};

/// Has the bot play at once, with the best that it has; while paused, one action.
struct MoveNow
{
    static constexpr const char *op = "moveNow";
};

/// Divides the pause and the thinking time while bots play alone.
struct SetSpeed
{
    static constexpr const char *op = "setSpeed";
    int factor = 1;
};

/// Has bots that play alone finish the game as fast as they can, until they are paused.
struct SkipToResult
{
    static constexpr const char *op = "skipToResult";
};

/// Takes the bots up on their offer to resign.
struct AcceptResignation
{
    static constexpr const char *op = "acceptResignation";
};

/// Lets the blocked program run, or try again.
struct RunProgram
{
    static constexpr const char *op = "runProgram";
};

/// Gives the blocked program's seat to another player.
struct GiveSeat
{
    static constexpr const char *op = "giveSeat";
    Player player;
};

/// Asks for a sealed program log, at the price of the game counting as assisted.
struct OpenLog
{
    static constexpr const char *op = "openLog";
};

/// The coach has helped.
struct MarkAssisted
{
    static constexpr const char *op = "markAssisted";
};

} // namespace request

using Request =
    std::variant<request::Play, request::PlayUntilEvent, request::Resign, request::HandOver,
                 request::Undo, request::Redo, request::LookAt, request::Pause, request::Resume,
                 request::MoveNow, request::SetSpeed, request::RunProgram, request::GiveSeat,
                 request::OpenLog, request::MarkAssisted, request::SkipToResult,
                 request::AcceptResignation>;

} // namespace tf
