#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"

#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>

#include <QJsonObject>
#include <QList>

namespace tf {

class JsonFields;
class Memo;
class SeatView;

/// From 1 to 10. Four have names. Below the top, each does a set amount of work whatever the time
/// allowed, so that it is the same on every machine.
enum class Level { Novice = 1, Casual = 4, Skilled = 8, Master = 10 };

inline constexpr std::array namedLevels{Level::Novice, Level::Casual, Level::Skilled,
                                        Level::Master};
inline constexpr std::array allLevels{Level::Novice, Level(2),     Level(3), Level::Casual,
                                      Level(5),      Level(6),     Level(7), Level::Skilled,
                                      Level(9),      Level::Master};

/// Its place in `allLevels`.
constexpr std::size_t indexOf(Level level)
{
    return std::size_t(level) - 1;
}

QString levelId(Level level);
QString levelName(Level level);
Expected<Level> parseLevel(const QString &id);

inline constexpr int mostThreads = 256;

/// A finished game, as one seat saw it at the end.
struct PastGame
{
    std::shared_ptr<const SeatView> view;
    QJsonObject position; ///< The same, for another program.
};

/// A seat's games against its present rival, oldest first.
using Past = QList<PastGame>;
/// Older games are forgotten.
inline constexpr int mostPastGames = 40;

/// What a bot is asked to do, and with how much.
struct Thinking
{
    Level level = Level::Master;
    std::chrono::milliseconds time{1000};
    std::optional<qint64> nodes; ///< Replaces the time, and makes the answer repeatable.
    Seed seed = 0;               ///< The bot's own; unrelated to the game's dice.
    std::stop_token stop;        ///< Once stopped, the bot answers with the best that it has.

    int threads = 1; ///< An upper limit. With `nodes`, one is used, to stay repeatable.
    Past past;
    /// Where a bot that plans a whole turn leaves the plan, so that the turn's time is not split
    /// among its actions. With `nodes` it is not used, to stay repeatable.
    std::shared_ptr<Memo> memo;

    /// Roughly the nodes that it will get, for sizing its work beforehand.
    qint64 expectedNodes(qint64 nodesPerMs) const
    {
        return nodes.value_or(time.count() * nodesPerMs);
    }
};

/// Reads "ms", "nodes", "seed" and "threads", of which none is required.
Expected<Thinking> readThinking(JsonFields &request);

/// A bot's answer.
template <class Action>
struct Decision
{
    Action action;
    double value = 0; ///< The bot's estimate of its utility, from -1 to 1.
    qint64 nodes = 0;
};

/// Counts a bot's work, and says when its time or nodes are spent or it has been told to stop.
class Budget
{
public:
    explicit Budget(const Thinking &thinking) : m_thinking(thinking) {}

    /// Counts nodes; false once the bot should stop. Cheap enough to call at every node.
    bool spend(qint64 nodes = 1)
    {
        m_nodes += nodes;
        if (m_nodes >= m_nextCheck)
            check();
        return !m_isSpent;
    }
    bool isSpent() const { return m_isSpent; }
    qint64 nodes() const { return m_nodes; }
    /// The part of the budget that is gone, from 0 to 1.
    double usedShare() const;

private:
    void check();

    Thinking m_thinking;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    qint64 m_nodes = 0;
    qint64 m_nextCheck = 0;
    bool m_isSpent = false;
};

} // namespace tf
