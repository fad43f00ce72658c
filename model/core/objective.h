#pragma once

#include "model/core/game.h"

namespace tf {

/// A set game in which one seat has a task: a tutorial, a puzzle or a scenario. It plays the other
/// seats, and like a bot it is given only views. Any thread may use it.
class Objective
{
public:
    struct Opening
    {
        RuleSet rules;
        Seed seed = 0;
        QJsonObject start; ///< Empty for the game's own beginning.
        int seat = 0;      ///< Whose task it is.
        Level rival = Level::Novice;
    };

    virtual ~Objective() = default;

    virtual Opening opening() const = 0;
    /// Which of the game's tutorials it is, if any.
    virtual std::optional<int> tutorial() const { return std::nullopt; }
    /// Refuses a legal action, in its standard form, that may not follow so many others.
    virtual Status allows(const QString & /*action*/, int /*played*/) const { return {}; }
    /// The action of another seat, which may take a moment to find.
    virtual QString reply(const SeatView &view, int played) const = 0;
};

/// Holds a game to the steps of one of its tutorials.
std::shared_ptr<const Objective> tutorialOf(const Game &game, int number = 0);

} // namespace tf
