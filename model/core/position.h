#pragma once

#include "model/core/bot.h"
#include "model/core/outcome.h"
#include "model/core/viewer.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <memory>

namespace tf {

/// What one viewer may know of a position in any game. It never changes, so threads can share it.
class SeatView
{
public:
    virtual ~SeatView() = default;

    /// Game::viewFromJson() gives an equal view back.
    virtual QJsonObject toJson() const = 0;
    bool operator==(const SeatView &other) const { return equals(other); }

    /// Whether it leaves the seat to move something to do, and shows enough to choose. The mover's
    /// view of a game that goes on always does; one that came as text may not.
    virtual bool canAct() const = 0;
    /// Whether the seat whose view this is may as well resign.
    virtual bool isHopelessFor(int seat) const = 0;

    // These are for a view that canAct().
    /// Every legal action but resigning, or nothing where they are too many to list.
    virtual std::optional<QStringList> actions() const = 0;
    virtual QString randomAction(Random &random) const = 0;
    virtual Decision<QString> think(const Thinking &thinking) const = 0;

private:
    virtual bool equals(const SeatView &other) const = 0;
};

/// A few words for the summary of a turn.
struct Brief
{
    QString text;
    std::optional<int> seat; ///< Whose order this is; none for news.
};

/// What one action caused, in any game.
class Events
{
public:
    virtual ~Events() = default;

    virtual std::shared_ptr<const Events> seenBy(Viewer viewer) const = 0;
    virtual bool isEmpty() const = 0;
    /// A sentence for each event that is worth telling.
    virtual QStringList describe() const = 0;
    /// The orders and the news among them.
    virtual QList<Brief> briefs() const = 0;
    /// Whether a seat that is skipping turns can pass over these. The view is its own, just after.
    virtual bool areRoutineFor(int seat, const SeatView &view) const = 0;
    /// Game::eventsFromJson() gives equal events back.
    virtual QJsonArray toJson() const = 0;
    bool operator==(const Events &other) const { return equals(other); }

private:
    virtual bool equals(const Events &other) const = 0;
};

/// An action that has been applied.
struct Played
{
    QString action; ///< In the standard form.
    std::shared_ptr<const Events> events;
    bool isSecret = false;      ///< Only its own seat may read the action.
    bool revealsSecret = false; ///< Undoing it would leave a seat knowing too much.
};

/// The whole truth about a position in any game. Only a Match holds one, or an EpisodeBatch.
class Position
{
public:
    virtual ~Position() = default;

    virtual std::unique_ptr<Position> clone() const = 0;
    virtual int turn() const = 0;
    virtual int player() const = 0;
    virtual bool isIn(int seat) const = 0;
    virtual std::optional<Outcome> outcome() const = 0;
    /// An action that the rules make for the player, such as a pass.
    virtual std::optional<QString> forcedAction() const = 0;
    virtual std::shared_ptr<const SeatView> view(Viewer viewer) const = 0;
    /// The spectator's view, with whatever else it takes to start from here again.
    virtual QJsonObject wholeView() const = 0;

    /// Takes lower-case text with single spaces. A refused action changes nothing.
    virtual Expected<Played> play(const QString &text) = 0;
    virtual std::shared_ptr<const Events> resign(int seat) = 0;
};

} // namespace tf
