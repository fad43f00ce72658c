#pragma once

#include "model/base/spelling.h"
#include "model/core/game.h"
#include "model/core/seat.h"
#include "model/learning/zero/self_taught.h"

namespace tf {

/// One of the program's own players, ready to think: a level, or the self-taught agent with its
/// weights.
class Bot
{
public:
    /// Takes a player that isBot(). It keeps the latest few files in memory until they change, so
    /// it is cheap to call for every action, on any thread.
    static Expected<Bot> of(const Player &player, const Game &game, const RuleSet &rules,
                            Warnings *warnings = nullptr);
    /// That every bot among the players can play.
    static Status checkAll(const QList<Player> &players, const Game &game, const RuleSet &rules,
                           Warnings *warnings = nullptr);

    Decision<QString> think(const SeatView &view, Thinking thinking) const;

    // These are for the self-taught agent.
    zero::SearchResult search(const SeatView &view, const Thinking &thinking) const;
    /// Tells one set of weights from another.
    QString digest() const;

private:
    struct Weights;

    static Expected<std::shared_ptr<const Weights>> weightsIn(const QString &path,
                                                              const Game &game);

    Level m_level = Level::Master;
    std::shared_ptr<const zero::SelfTaught> m_agent;
    std::shared_ptr<const Weights> m_weights;
};

} // namespace tf
