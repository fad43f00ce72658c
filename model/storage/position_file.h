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

    /// The text must be of the wanted game, if there is one, and need not name it then. It may
    /// have been through mail or chat.
    static Expected<PositionFile> decode(const QByteArray &bytes, const Catalog &catalog,
                                         const Game *wanted, Warnings *warnings = nullptr);
};

/// Refuses text that is too long for a position, before any time goes into parsing it.
Status checkPositionSize(qsizetype bytes);

/// Reads the "game", "preset", "rules", "seed" and "start" that a program asks for. The start's own
/// game and rules hold unless a preset is named, and "rules" changes them.
Expected<Setup> requestedSetup(JsonFields &request, const Catalog &catalog, Seed defaultSeed,
                               Warnings *warnings = nullptr);

/// Takes its "toMove" and "view". Whatever the view hides stays hidden.
QByteArray encodePosition(const Game &game, const RuleSet &rules, const QJsonObject &position);

} // namespace tf
