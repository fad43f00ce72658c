#pragma once

#include "model/base/spelling.h"
#include "model/core/game.h"

namespace tf {

/// No list of a position, such as its fleets, may be longer.
inline constexpr qsizetype longestListInPosition = 20'000;
Error listIsTooLong(const QString &key, qsizetype length);

/// What a position says, in standard spelling, before its game has checked any of it.
struct PositionFields
{
    QJsonObject view;
    std::optional<int> toMove;

    static Expected<PositionFields> read(const Game &game, const RuleSet &rules,
                                         const QJsonObject &position, Warnings *warnings);
};

/// A position to begin from, which one set of rules has been found able to hold. It may leave out
/// what its viewer could not see.
class Start
{
public:
    /// Reads the "toMove" and "view" of a position, as `env` prints it or as a person types it.
    /// Checking it takes a deal, which is kept for that seed.
    static Expected<Start> read(const Game &game, const RuleSet &rules, const QJsonObject &position,
                                Warnings *warnings = nullptr, Seed likelySeed = 0);
    /// The same for a view, which says whose turn it is.
    static Expected<Start> of(const Game &game, const RuleSet &rules, const SeatView &view);

    /// The seed draws whatever is hidden, and decides all future chance.
    std::unique_ptr<Position> deal(Seed seed) const;

    /// As it was given, in standard spelling.
    QJsonObject toJson() const;

private:
    Start() = default;

    const Game *m_game = nullptr;
    RuleSet m_rules;
    PositionFields m_given;
    /// Stands in where a bounded search for what is hidden fails under another seed.
    std::shared_ptr<const Position> m_witness;
    Seed m_witnessSeed = 0;
};

/// A position with nothing left out, as Start::read() takes it.
QJsonObject startJson(const Position &position);

} // namespace tf
