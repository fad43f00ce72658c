#pragma once

#include "app/arguments.h"
#include "controllers/network/wire/invite.h"
#include "model/core/puzzle.h"

#include <variant>

namespace tf {

/// What the command line asks for.
struct Launch
{
    /// Unchecked, since a link that was clicked has only the window to say what is wrong with it.
    struct InviteText
    {
        QString text;
    };
    /// The start page, a file, a new game, a game to join, a puzzle, or to exit at once.
    using Aim = std::variant<std::monostate, QString, Setup, InviteText, Puzzle, ExitCode>;

    Aim aim;
    Endpoint listening; ///< For any game that is hosted.
};

Launch parseLaunch(const QStringList &arguments);

} // namespace tf
