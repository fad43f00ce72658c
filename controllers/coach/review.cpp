#include "controllers/coach/review.h"

#include "controllers/coach/gauge_reader.h"
#include "model/base/text.h"

namespace tf {
namespace {

/// A forfeit is stored as the resignation that it forces.
QString shownAction(const Match::Entry &entry)
{
    return entry.forfeit.isEmpty() ? entry.played.action : QString("forfeit");
}

Judgement judgeNext(const Match &match, const Thinking &limits)
{
    const Match::Entry &entry = match.entries()[match.cursor()];
    if (entry.wasForced && !entry.isResignation)
        return {{entry.played.action}};
    const Coach &coach = *match.game().coach;
    const auto view = match.view(Viewer::atSeat(entry.seat));
    if (!entry.isResignation)
        return coach.judge(*view, entry.played.action, limits);
    // To stop playing is a choice, and no error of play.
    const double chance = coach.gauges(*view).first().values[entry.seat];
    const QString reason = Tr::tr("the chance of winning was about %1").arg(percentText(chance));
    return {{shownAction(entry), reason}, 0, Grade::Good};
}

} // namespace

void reviewMatch(Match match, const ReviewPlan &plan,
                 const std::function<void(const ReviewedAction &)> &onAction)
{
    const Coach &coach = *match.game().coach;
    match.seek(0);
    GaugeReader gauges(match, plan.viewer);
    int step = 0;
    for (int cursor = 0; cursor < plan.length && !plan.limits.stop.stop_requested(); ++cursor) {
        const Match::Entry &entry = match.entries()[cursor];
        ReviewedAction reviewed{step, entry.turn, entry.seat};
        if (entry.isReadableBy(plan.viewer))
            reviewed.action = shownAction(entry);
        if (plan.seats.contains(entry.seat) && plan.viewer.knowsSecretsOf(entry.seat)) {
            reviewed.judgement = judgeNext(match, plan.limits);
            reviewed.name = coach.nameOf(reviewed.action);
            if (!entry.isResignation)
                reviewed.marks =
                    coach.marksOf(*match.view(Viewer::atSeat(entry.seat)), reviewed.action);
            reviewed.bestName = coach.nameOf(reviewed.judgement->best.action);
        }

        const auto before = match.view(plan.viewer);
        match.seek(cursor + 1);
        if (!entry.isNoticedBy(plan.viewer))
            continue;
        const auto after = match.view(plan.viewer);
        if (!entry.isResignation && !reviewed.action.isEmpty())
            reviewed.luck = coach.luck(*before, reviewed.action, *after);
        reviewed.gauges = gauges.readAfterAction();
        reviewed.turnAfter = match.turn();
        onAction(reviewed);
        ++step;
    }
}

} // namespace tf
