#include "controllers/coach/reviewed_action.h"

#include "model/base/text.h"

#include <cmath>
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
    const Hint &best = judgement->best;
    if (best.action == action)
        return capitalized(best.reason);
    QStringList sentences;
    if (!missedBlunder.isEmpty())
        sentences << Tr::tr("You missed the rival's blunder, %1.").arg(missedBlunder);
    if (isFault() && judgement->punishment.size() > 1)
        sentences << Tr::tr("It allows %1.").arg(judgement->punishment.mid(1, 3).join(u' '));
    return (sentences << Tr::tr("Better: %1 (%2)").arg(bestName, best.reason)).join(u' ');
}

Hint ReviewedAction::comparison() const
{
    Hint hint = judgement->best;
    for (const Mark &mark : isFault() ? marks : QList<Mark>())
        hint.marks.prepend({Mark::Kind::Danger, mark.place, mark.from, Tr::tr("Played")});
    return hint;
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
    exactness += std::exp2(-action.judgement->loss / 0.15);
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
        parts << Tr::tr("Accuracy %5: %1, %2 and %3 in %4.")
                     .arg(Tr::tr("%n blunder(s)", nullptr, count(Grade::Blunder)),
                          Tr::tr("%n mistake(s)", nullptr, count(Grade::Mistake)),
                          Tr::tr("%n inaccuracy(s)", nullptr, count(Grade::Inaccuracy)),
                          Tr::tr("%n action(s)", nullptr, decisions()), percentText(accuracy()));
    }
    if (luck)
        parts << Tr::tr("Luck: %1.").arg(coach.luckText(*luck));
    return parts.join(u' ');
}

} // namespace tf
