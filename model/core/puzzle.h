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
    QString blunder;       ///< What the user played, if the position is from a game of theirs.

    int seat() const { return start["toMove"].toInt(); }
    bool shows(const QString &theme) const { return idea == theme || themes.contains(theme); }
    bool showsAny(const QStringList &wanted) const;
    /// Its game's, unless it comes of a blunder.
    const Puzzler &puzzler() const;
    /// Checks all that a puzzle of its kind promises, and plays the solution.
    Status prove() const;
};

/// The ids of the coach's ideas that a puzzle with this idea of its own teaches.
QStringList themesTaughtBy(const Game &game, const QString &idea);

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

/// How hard a puzzle that is made on demand is to be.
struct Difficulty
{
    QString id;
    QString name;
    QString help;
    int rating = 0; ///< About that of its puzzles.

    static constexpr int mostPuzzles = 999'999;
    /// Such as "hard-4821". Any seed gives one.
    QString puzzleId(Seed seed) const;
};

/// The one whose puzzles are rated most nearly so. There must be some.
Difficulty nearestDifficulty(const QList<Difficulty> &difficulties, int rating);

/// Makes the puzzle that such an id stands for, which is the same everywhere.
Expected<Puzzle> composePuzzle(const Game &game, const QString &id);

/// One of these puzzles of the game's, or else one that is made. It takes an id as people type it.
Expected<Puzzle> findPuzzle(const Game &game, const QList<Puzzle> &puzzles, const QString &id);
/// The same for any game.
Expected<Puzzle> findPuzzle(const Catalog &catalog, const QList<Puzzle> &puzzles,
                            const QString &id);

/// Knows one game's kind of puzzle. `played` counts every seat's actions since the start.
class Puzzler
{
public:
    virtual ~Puzzler() = default;

    /// Searches the bots' games, which takes minutes, and tells how many of its set it has.
    virtual QList<Puzzle>
    find(const Game &game, Seed seed,
         const std::function<void(int found, int wanted)> &onProgress) const = 0;
    /// The known ones, and after them so many that are like none of those. Empty if it cannot.
    virtual QList<Puzzle> findMore(const Game &, const QList<Puzzle> & /*known*/, int /*count*/,
                                   Seed, const std::function<void(int, int)> &) const
    {
        return {};
    }
    /// The easiest first. Empty unless it makes puzzles on demand.
    virtual QList<Difficulty> difficulties() const { return {}; }
    /// If so, makes one in a moment. Use it through composePuzzle().
    virtual Puzzle compose(const Game &, int /*difficulty*/, int /*number*/) const { return {}; }
    /// What playing the solution does not show, such as that there is no other.
    virtual Status prove(const Puzzle &puzzle, const SeatView &first) const = 0;

    virtual QString task(const Puzzle &puzzle) const = 0;
    /// The same in a few words, for a list.
    virtual QString summary(const Puzzle &puzzle) const { return ideaName(puzzle); }
    /// How its rules differ from the default ones, unless the task or the board shows that.
    virtual QString variation(const Puzzle &) const { return {}; }
    /// Its start, with all that is as usual written out.
    virtual QJsonObject wholeStart(const Puzzle &puzzle) const { return puzzle.start; }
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

/// Asks for one action that is better than a puzzle's `blunder`. The game's coach is the judge, so
/// it serves any game whose turn is one action.
const Puzzler &blunderPuzzler();

} // namespace tf
