#include "controllers/coach/review.h"

#include "model/core/text.h"

#include <numeric>

namespace tf {
namespace {

Judgement judgeNext(const Match &match, const Thinking &limits)
{
    const Match::Entry &entry = match.entries()[match.cursor()];
    if (entry.wasForced && !entry.isResignation)
        return {{entry.played.action}};
    const Coach &coach = *match.game().coach;
    const auto view = match.view(Viewer::atSeat(entry.seat));
    if (!entry.isResignation)
        return coach.judge(*view, entry.played.action, limits);
    const double chance = coach.gauges(*view).first().values[entry.seat];
    const Hint playOn = entry.seat == match.toMove()
                            ? coach.hint(*view, limits)
                            : Hint{entry.played.action, Tr::tr("the game could have gone on")};
    return {playOn, chance, gradeOf(chance)};
}

void settle(Gauge &chances, const Outcome &outcome)
{
    for (int seat = 0; seat < chances.values.size(); ++seat)
        chances.values[seat] = outcome.best.contains(seat) ? 1.0 / double(outcome.best.size()) : 0;
}

} // namespace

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

void reviewMatch(Match match, const ReviewPlan &plan,
                 const std::function<void(const ReviewedAction &)> &onAction)
{
    const Coach &coach = *match.game().coach;
    match.seek(0);
    for (int cursor = 0; cursor < plan.length && !plan.limits.stop.stop_requested(); ++cursor) {
        const Match::Entry &entry = match.entries()[cursor];
        ReviewedAction reviewed{cursor, entry.turn, entry.seat};
        if (entry.isReadableBy(plan.viewer))
            reviewed.action = entry.played.action;
        if (plan.seats.contains(entry.seat) && plan.viewer.knowsSecretsOf(entry.seat)) {
            reviewed.judgement = judgeNext(match, plan.limits);
            reviewed.name = coach.nameOf(reviewed.action);
            reviewed.bestName = coach.nameOf(reviewed.judgement->best.action);
        }

        const auto before = match.view(plan.viewer);
        match.seek(cursor + 1);
        if (!entry.isNoticedBy(plan.viewer))
            continue;
        const auto after = match.view(plan.viewer);
        if (!entry.isResignation && !reviewed.action.isEmpty())
            reviewed.luck = coach.luck(*before, reviewed.action, *after);
        reviewed.gauges = coach.gauges(*after);
        if (const auto outcome = match.outcome())
            settle(reviewed.gauges.first(), *outcome);
        onAction(reviewed);
    }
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
