#include "controllers/coach/reviewed_action.h"

#include "model/core/text.h"

#include <numeric>

namespace tf {

QString ReviewedAction::headline() const
{
    const QString text =
        Tr::tr("Turn %1, %2: %3").arg(QString::number(turn), name, gradeName(judgement->grade));
    return judgement->grade >= Grade::Inaccuracy
               ? text + " (−" + percentText(judgement->loss) + u')'
               : text;
}

QString ReviewedAction::advice() const
{
    const auto &[best, reason, marks] = judgement->best;
    return best == action ? capitalized(reason) : Tr::tr("Better: %1 (%2)").arg(bestName, reason);
}

Performance Performance::of(int seat, const QList<ReviewedAction> &actions)
{
    Performance performance{seat};
    for (const ReviewedAction &action : actions)
        performance.add(action);
    return performance;
}

void Performance::add(const ReviewedAction &action)
{
    if (!action.luck.isEmpty())
        luck = luck.value_or(0) + action.luck[seat];
    if (action.seat != seat || !action.judgement)
        return;
    ++grades.at(std::size_t(action.judgement->grade));
    loss += action.judgement->loss;
}

int Performance::decisions() const
{
    return std::accumulate(grades.begin(), grades.end(), 0);
}

QString Performance::text(const Coach &coach) const
{
    const auto count = [this](Grade grade) { return grades.at(std::size_t(grade)); };
    QStringList parts;
    if (decisions() > 0) {
        parts << Tr::tr("Skill: %1, %2 and %3 in %4.")
                     .arg(Tr::tr("%n blunder(s)", nullptr, count(Grade::Blunder)),
                          Tr::tr("%n mistake(s)", nullptr, count(Grade::Mistake)),
                          Tr::tr("%n inaccuracy(s)", nullptr, count(Grade::Inaccuracy)),
                          Tr::tr("%n action(s)", nullptr, decisions()));
    }
    if (luck)
        parts << Tr::tr("Luck: %1.").arg(coach.luckText(*luck));
    return parts.join(u' ');
}

} // namespace tf
