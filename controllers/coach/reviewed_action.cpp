#include "controllers/coach/reviewed_action.h"

#include "model/base/text.h"

#include <algorithm>

namespace tf {
namespace {

/// In a draw, or a game that is still open, all of them.
QList<int> seatsBehind(const ReviewedAction &last, const QList<int> &humans)
{
    constexpr double clearLead = 0.7;
    const QList<double> chances = last.gauges.value(0).values;
    QList<int> seats;
    QList<int> humanSeats;
    for (int seat = 0; seat < chances.size(); ++seat) {
        if (chances[seat] > clearLead)
            continue;
        seats << seat;
        if (humans.contains(seat))
            humanSeats << seat;
    }
    return humanSeats.isEmpty() ? seats : humanSeats;
}

} // namespace

QString ReviewedAction::headline() const
{
    const QString what =
        player.isEmpty()
            ? name
            : (isOfWholeTurn ? Tr::tr("%1 chose to %2") : Tr::tr("%1's %2")).arg(player, name);
    const QString text =
        Tr::tr("Turn %1, %2: %3").arg(QString::number(turn), what, gradeName(judgement->grade));
    constexpr double leastShown = 0.005;
    return isFault() && judgement->loss >= leastShown
               ? text + " (−" + percentText(judgement->loss) + u')'
               : text;
}

QString ReviewedAction::advice() const
{
    const Hint &best = judgement->best;
    if (isOfWholeTurn ? judgement->grade == Grade::Best : best.action == action)
        return capitalized(best.reason);
    QStringList sentences;
    if (!judgement->reason.text.isEmpty())
        sentences << judgement->reason.text;
    else if (isFault() && judgement->punishment.size() > 1)
        sentences << Tr::tr("It allows %1.").arg(judgement->punishment.mid(1, 3).join(u' '));
    if (!missedBlunder.isEmpty())
        sentences << Tr::tr("The rival's blunder, %1, goes unpunished.").arg(missedBlunder);
    if (isOfWholeTurn && !best.parts.isEmpty())
        return (sentences << Tr::tr("Better: %1.").arg(best.reason)).join(u' ');
    return (sentences << Tr::tr("Better: %1 (%2)").arg(bestName, best.reason)).join(u' ');
}

Hint ReviewedAction::comparison() const
{
    Hint hint = judgement->best;
    if (!isFault())
        return hint;
    for (const Mark &mark : judgement->reason.marks) {
        hint.marks.removeIf([&](const Mark &same) {
            return same.place == mark.place && same.from == mark.from && same.kind == mark.kind;
        });
        // Beneath the better action, which must stay in sight.
        hint.marks.prepend(mark);
    }
    for (const Mark &mark : marks)
        hint.marks.prepend({Mark::Kind::Danger, mark.place, mark.from, Tr::tr("Played")});
    return hint;
}

QList<int> decidingSteps(const QList<ReviewedAction> &actions, const QList<int> &humans)
{
    constexpr qsizetype most = 3;
    if (actions.isEmpty())
        return {};
    const QList<int> seats = seatsBehind(actions.last(), humans);
    QList<const ReviewedAction *> faults;
    for (const ReviewedAction &action : actions) {
        if (action.isFault() && seats.contains(action.seat)
            && (action.judgement->loss >= blunderLoss / 4
                || action.judgement->grade >= Grade::Mistake))
            faults << &action;
    }
    // The last that threw an open game away comes first, however small: there was no way back.
    const auto last = std::find_if(faults.rbegin(), faults.rend(), [](const auto *fault) {
        return fault->judgement->before.value(fault->seat) >= 0.3;
    });
    const ReviewedAction *fatal = last == faults.rend() ? nullptr : *last;
    std::ranges::stable_sort(faults, std::greater(), [fatal](const ReviewedAction *fault) {
        return std::pair(fault == fatal, fault->judgement->loss);
    });
    QList<int> steps;
    for (const ReviewedAction *fault : faults.mid(0, most))
        steps << fault->step;
    std::ranges::sort(steps);
    return steps;
}

} // namespace tf
