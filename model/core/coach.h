#pragma once

#include "model/core/position.h"

#include <functional>

namespace tf {

/// Something for the board to show at one of its places, which each game numbers in its own way.
struct Mark
{
    enum class Kind { Advice, Danger, Heat, Note };

    Kind kind = Kind::Advice;
    int place = 0;
    std::optional<int> from; ///< Where an arrow to the place begins.
    QString label;
    double heat = 0; ///< From 0 to 1.

    bool operator==(const Mark &) const = default;
};

/// An action to play, and why.
struct Hint
{
    QString action;
    QString reason;
    QList<Mark> marks;
    /// The action, and the play expected after it, where the coach foresees any. Where a turn is
    /// many orders, it is the rest of the turn.
    QStringList line;
    /// For such a turn: what it does at each place that its marks point to, in their order.
    QStringList parts;

    bool operator==(const Hint &) const = default;
};

/// What the overlay shows.
struct Survey
{
    QList<Mark> marks;
    QString caption;
    std::optional<double> firstSeatsChance;
    bool wouldGainFromTime = false;

    bool operator==(const Survey &) const = default;
};

enum class Grade { Best, Good, Inaccuracy, Mistake, Blunder };

QString gradeId(Grade grade);
QString gradeName(Grade grade);
/// As chess marks it: "?!", "?" or "??", and nothing for a good action.
QString gradeSign(Grade grade);
inline constexpr double blunderLoss = 0.2;
/// For a loss in the chance of winning.
Grade gradeOf(double loss);

/// One of a game's own ideas, such as a fork. It is a kind of mistake, and a theme of puzzles.
struct Idea
{
    QString id;
    QString name;
    QString lesson;      ///< What to do about it, in a sentence.
    QStringList related; ///< Other ideas whose puzzles teach it too.

    QStringList themes() const { return QStringList{id} + related; }
};

/// Why an action was a fault.
struct Reason
{
    QString idea;
    QString text; ///< Whole sentences.
    /// `Danger` for what the action allows, and `Advice` for what it missed.
    QList<Mark> marks;

    bool operator==(const Reason &) const = default;
};

/// How an action compares with the best one.
struct Judgement
{
    Hint best;
    double loss = 0; ///< The chance that it gave away, from 0 to 1.
    Grade grade = Grade::Best;
    QStringList punishment; ///< The same as `best.line`, for the action that was judged.
    Reason reason;          ///< Empty unless it is a fault that the coach can put into words.
    /// Each seat's chance of winning before the action, and after it but before any luck. Empty
    /// unless the coach grades by them.
    QList<double> before;
    QList<double> after;

    bool operator==(const Judgement &) const = default;
};

/// Finishes a judgement with what has been concluded about the next position.
using Conclusion = std::function<Judgement()>;

/// Judges a whole game by one evaluation of each position. It is given every position in which the
/// game goes on, with the action that was played there, if any. That is the slow part, and any
/// threads may do it at once. The conclusions are then drawn one at a time, from last to first.
using Reviewer = std::function<Conclusion(const SeatView &view, const QString &action,
                                          const Thinking &thinking)>;

/// A figure for each seat at one moment, such as its chance of winning. NaN where it is unknown.
struct Gauge
{
    QString title;
    QList<double> values;
    bool isChance = false; ///< The first of a game's always is, and need not say so.
};

/// What a player does again and again, and what that costs.
struct HabitReport
{
    /// How often each cell of a grid is used.
    struct Map
    {
        QString title;
        QString cost;
        int width = 0;
        QList<double> shares; ///< Row by row, each from 0 to 1.
    };

    QString summary; ///< Of the latest game.
    QList<Map> maps;
};

/// Play that a search expects.
struct Line
{
    QStringList actions;
    QString outlook; ///< Who stands better, in a few words.
    int depth = 0;

    bool operator==(const Line &) const = default;
};

using LinesReport = std::function<void(const QList<Line> &)>;

/// A short game whose every action is known beforehand.
struct Tutorial
{
    struct Step
    {
        QString action;
        QString instruction; ///< Empty for an action of the opponent's.
        QString pattern;     ///< If set, any action that matches it will do.
    };

    QString preset;
    QJsonObject rules;
    Seed seed = 0;
    QList<Step> steps;
    QString farewell;
    QJsonObject start; ///< Empty for the game's own beginning.
};

/// Teaches one game. Like a bot, it is given views and never the state. makeCoach() builds one.
class Coach
{
public:
    virtual ~Coach() = default;

    /// The first teaches how to play, and the second how to play well.
    virtual QList<Tutorial> tutorials() const = 0;

    /// Those that its reasons name.
    virtual QList<Idea> ideas() const = 0;

    /// An action as a player who uses the mouse would know it. Where a turn is many orders, it may
    /// be a whole one, joined by semicolons.
    virtual QString nameOf(const QString &action) const = 0;

    // These take the view of the seat to move, and an action that is legal for it.
    virtual Hint hint(const SeatView &view, const Thinking &thinking) const = 0;
    /// The action that ends a turn of many orders is judged for them all, as from the turn's start.
    virtual Judgement judge(const SeatView &view, const QString &action,
                            const Thinking &thinking) const = 0;
    virtual QList<Mark> marksOf(const SeatView &view, const QString &action) const = 0;

    /// Whether the game hides so little that whole lines of play can be foreseen.
    virtual bool findsLines() const = 0;
    /// If so, reports the best few, the best first, each time that it has looked deeper.
    virtual void findLines(const SeatView &view, int count, const Thinking &thinking,
                           const LinesReport &report) const = 0;

    /// For one game, of which this is any view. Null where each action is judged by itself.
    virtual Reviewer reviewer(const SeatView &view) const = 0;

    /// Whether a player's habits can be held against them.
    virtual bool findsHabits() const = 0;
    /// If so, those in the games under the same rules as the last, of which there must be one.
    virtual HabitReport habits(const Past &past, const Thinking &thinking) const = 0;

    // These take anyone's view.
    virtual Survey survey(const SeatView &view, const Thinking &thinking) const = 0;
    /// The first is the chance of winning, if the game goes on.
    virtual QList<Gauge> gauges(const SeatView &view) const = 0;
    /// Such a chance of one seat's, for players of this level. The weaker they are, the less a lead
    /// decides.
    virtual double chanceAmong(Level level, const SeatView &view, int seat,
                               double chance) const = 0;
    /// How much better than expected one action turned out for each seat; empty if no chance was in
    /// it. Under a reviewer, luck is instead what parts one evaluation from the next.
    virtual QList<double> luck(const SeatView &before, const QString &action,
                               const SeatView &after) const = 0;
    /// A sum of luck(), in words.
    virtual QString luckText(double luck) const = 0;
};

} // namespace tf
