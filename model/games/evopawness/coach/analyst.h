#pragma once

#include "model/games/evopawness/bots/engine.h"

namespace tf::evopawness {

/// Shares out the time or the nodes of one Thinking among several searches.
class Effort
{
public:
    explicit Effort(Thinking whole) : m_whole(std::move(whole)) {}

    /// For a search that may go on until so much of the whole is gone.
    Thinking until(double share);

private:
    Thinking m_whole;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    double m_given = 0;
};

/// The best of some actions.
struct Advice
{
    Score score = 0; ///< The highest that any of them has.
    /// That action; but in a lost game, the best that drops no piece merely to put off the end.
    Analysis analysis;
};

/// The coach's searches, which are `master`'s. They share one table, and any threads may run them
/// at once.
class Analyst
{
public:
    /// For searches of about so many nodes in all.
    Analyst(const Rules &rules, qint64 nodes);

    const Rules &rules() const { return m_rules; }

    /// However little it is allowed, it looks one action ahead.
    Analysis bestOf(const Board &board, const ActionList &actions, const Thinking &thinking);
    /// Takes the rest of the effort.
    Advice advise(const Board &board, ActionList actions, Effort &effort);
    /// What the other side would do if it could act again.
    std::optional<Analysis> threat(const Board &board, const Thinking &thinking);
    /// Plays on where the table has kept only the beginning of a line.
    void lengthen(Analysis &analysis, Board board, const Thinking &thinking);

private:
    Search searchWith(const Thinking &thinking);

    Rules m_rules;
    Evaluation m_evaluation;
    SecondOpinion m_selfTaught;
    TranspositionTable m_table;
};

/// How many actions of a line are worth showing: all of them, up to a forced end.
std::size_t lineLengthFor(Score score);

} // namespace tf::evopawness
