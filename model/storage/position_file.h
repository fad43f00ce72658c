#pragma once

#include "model/match/setup.h"

namespace tf {

/// A position as text: what `env` prints or an editor copies, a puzzle, or a save at its cursor.
/// It has yet to be checked against the rules that it will be played under.
struct PositionFile
{
    const Game *game = nullptr;
    std::optional<RuleSet> rules; ///< If it gives any.
    QJsonObject start;

    /// The text must be of the wanted game, if there is one, and need not name it then.
    static Expected<PositionFile> decode(const QByteArray &bytes, const Catalog &catalog,
                                         const Game *wanted, Warnings *warnings = nullptr);
};

/// Whatever the start hides stays hidden.
QByteArray encodePosition(const Game &game, const RuleSet &rules, const Start &start);

} // namespace tf
