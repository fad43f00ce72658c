#pragma once

#include "model/core/coach.h"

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
    bool isChoice = true; ///< Not so if it was forced, or a resignation.
    /// Its turn is many orders, and is graded as one. Only the first of them is then a choice.
    bool isOfWholeTurn = false;

    // These are for a list.
    QString section; ///< The title of the part that it begins, if it does.
    QString player;  ///< Whose it is, where that is not plain.

    // These are for one that has a judgement.
    QString headline() const;
    QString advice() const;
    bool isGradedElsewhere() const { return isOfWholeTurn && !isChoice; }
    bool isFault() const { return judgement && judgement->grade >= Grade::Inaccuracy; }
    /// The better action and, if this one is a fault, this one beside it with what it allows.
    Hint comparison() const;
    QString text() const { return headline() + u'\n' + advice(); }
    bool operator==(const ReviewedAction &other) const
    {
        return step == other.step && judgement == other.judgement
               && missedBlunder == other.missedBlunder && section == other.section;
    }
};

/// The steps of the two or three faults that decided a game, in order: those of the seats that it
/// went against, or of the humans among them.
QList<int> decidingSteps(const QList<ReviewedAction> &actions, const QList<int> &humans);

} // namespace tf
