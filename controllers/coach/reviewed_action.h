#pragma once

#include "model/core/coach.h"

#include <array>

namespace tf {

/// What a review found about one action. A secret one that the viewer did not notice has none.
struct ReviewedAction
{
    int step = 0; ///< Of the position before it.
    int turn = 0;
    int seat = 0;
    QString action; ///< Empty when it is secret.
    std::optional<Judgement> judgement;
    QList<Gauge> gauges; ///< After it; or where a turn is many orders, as of the last whole turn.
    QList<double> luck;
    int turnAfter = 0;

    QString name;      ///< Of a judged action, in the coach's words.
    QString bestName;  ///< Of the best one.
    QList<Mark> marks; ///< Of a judged action.
    QString
        missedBlunder; ///< The rival's last action, if that was one and this failed to punish it.

    // These are for one that has a judgement.
    QString headline() const;
    QString advice() const;
    bool isFault() const { return judgement && judgement->grade >= Grade::Inaccuracy; }
    /// The better action and, if this one is a fault, this one beside it.
    Hint comparison() const;
    QString text() const { return headline() + u'\n' + advice(); }
    bool operator==(const ReviewedAction &other) const
    {
        return step == other.step && judgement == other.judgement;
    }
};

/// One seat's skill and luck over a game.
struct Performance
{
    int seat = 0;
    std::array<int, 5> grades{}; ///< How many of each.
    double loss = 0;
    std::optional<double> luck;
    double exactness = 0; ///< For each action 1 if it lost nothing, and ever less the more it lost.

    static Performance of(int seat, const QList<ReviewedAction> &actions);
    void add(const ReviewedAction &action);
    int decisions() const;
    double meanLoss() const { return loss / std::max(1, decisions()); }
    double accuracy() const { return exactness / std::max(1, decisions()); }
    QString text(const Coach &coach) const;
};

} // namespace tf
