#pragma once

#include "model/core/coach.h"
#include "model/core/game.h"

namespace tf {

/// A position with a goal for the seat to move, and one way to meet it.
struct Puzzle
{
    QString id;
    const Game *game = nullptr;
    RuleSet rules;
    QJsonObject start;
    QString goal;
    int in = 0;           ///< The solver's actions or, in a scenario, the turns.
    QStringList solution; ///< With the rival's actions.
    int rating = 0;
    QString idea;
    QStringList themes; ///< The ids of the coach's ideas that it shows.
    Seed seed = 0;
    Level rival = Level::Master;
    qint64 nodes = 20'000; ///< The rival's, where it is one of the bots.

    int seat() const { return start["toMove"].toInt(); }
    /// Checks all that a puzzle of its kind promises, and plays the solution.
    Status prove() const;
};

/// From how hard the bots find a puzzle: 0 if all of them solve it, and 1 if none does.
int ratingOfDifficulty(double difficulty);

/// How an attempt stands.
struct Verdict
{
    enum class State { Open, Solved, Failed };

    State state = State::Open;
    QString why;
    bool needsRestart = false; ///< The fault may lie anywhere, and not just in the last action.
    int medal = 0;             ///< For a mission that is solved, from 1 to 3.
    QString summary;           ///< What a campaign carries over from the attempt.
    QList<Mark> marks;         ///< They show why.
};

/// Knows one game's kind of puzzle. `played` counts every seat's actions since the start.
class Puzzler
{
public:
    virtual ~Puzzler() = default;

    /// Searches the bots' games, which takes minutes, and tells how many of its set it has.
    virtual QList<Puzzle>
    find(const Game &game, Seed seed,
         const std::function<void(int found, int wanted)> &onProgress) const = 0;
    /// What playing the solution does not show, such as that there is no other.
    virtual Status prove(const Puzzle &puzzle, const SeatView &first) const = 0;

    virtual QString task(const Puzzle &puzzle) const = 0;
    /// A few words that may give the solution away.
    virtual QString ideaName(const Puzzle &puzzle) const = 0;

    /// The rival's best defence.
    virtual QString reply(const Puzzle &puzzle, const SeatView &view, int played) const = 0;
    /// Takes the solver's view after each of its actions, and once the game is over.
    virtual Verdict judge(const Puzzle &puzzle, const SeatView &view, int played,
                          const std::optional<Outcome> &outcome) const = 0;
    /// An action that keeps the goal within reach, for an attempt that is still open.
    virtual QString answer(const Puzzle &puzzle, const SeatView &view, int played) const = 0;
    /// Points towards such an action, and leaves the hint's own empty.
    virtual Hint nudge(const Puzzle &puzzle, const SeatView &view, const QString &action) const = 0;
};

} // namespace tf
