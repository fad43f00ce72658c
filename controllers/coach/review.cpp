#include "controllers/coach/review.h"

#include "model/core/text.h"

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

void reviewMatch(Match match, const ReviewPlan &plan,
                 const std::function<void(const ReviewedAction &)> &onAction)
{
    const Coach &coach = *match.game().coach;
    match.seek(0);
    int step = 0;
    for (int cursor = 0; cursor < plan.length && !plan.limits.stop.stop_requested(); ++cursor) {
        const Match::Entry &entry = match.entries()[cursor];
        ReviewedAction reviewed{step, entry.turn, entry.seat};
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
        ++step;
    }
}

} // namespace tf
