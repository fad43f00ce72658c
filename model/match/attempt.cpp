#include "model/match/attempt.h"

#include "model/base/text.h"
#include "model/core/objective.h"

#include <algorithm>

namespace tf {

namespace {

Match newAttempt(const Mission &mission)
{
    return Match(Setup::forObjective(Objective::ofMission(mission)));
}

Ruling rulingNow(const Mission &mission, const Match &match)
{
    Verdict verdict = mission.game->campaign->judge(
        mission, *match.view(Viewer::atSeat(mission.seat)), match.outcome());
    if (match.isAssisted())
        verdict.medal = std::min(verdict.medal, Mission::bestMedal - 1);
    return {verdict, match.cursor()};
}

QString rivalsAction(const Mission &mission, const Match &match)
{
    const auto forced = match.forcedAction();
    return forced ? *forced : mission.reply(*match.view(Viewer::atSeat(*match.toMove())));
}

} // namespace

bool isAttemptAt(const Mission &mission, const Match &match)
{
    if (match.game().id != mission.game->id)
        return false;
    const Match fresh = newAttempt(mission);
    return match.setup().rules == mission.rules && match.setup().seed == mission.seed
           && match.setup().players() == fresh.setup().players()
           && match.startAt(0) == fresh.startAt(0);
}

Ruling judgeAttempt(const Mission &mission, const Match &match, int first)
{
    if (first < match.cursor()) {
        Match past = match.copy();
        for (int cursor = first; cursor < match.cursor(); ++cursor) {
            past.seek(cursor);
            if (Ruling ruling = rulingNow(mission, past);
                ruling.verdict.state != Verdict::State::Open)
                return ruling;
        }
    }
    return rulingNow(mission, match);
}

Expected<Verdict> verdictOfSolution(const Mission &mission)
{
    Match match = newAttempt(mission);
    Verdict verdict = rulingNow(mission, match).verdict;
    for (const QString &action : mission.solution) {
        const QString place =
            Tr::tr("action %1, %2").arg(QString::number(match.length() + 1), quoted(action));
        if (verdict.state != Verdict::State::Open || !match.toMove())
            return Error{Tr::tr("the mission is over")}.at(place);
        if (match.toMove() != mission.seat && action != rivalsAction(mission, match))
            return Error{Tr::tr("the rival plays otherwise")}.at(place);
        if (const Status played = match.play(action); !played)
            return played.error().at(place);
        verdict = rulingNow(mission, match).verdict;
    }
    return verdict;
}

Verdict verdictOfWaiting(const Mission &mission)
{
    Match match = newAttempt(mission);
    Verdict verdict = rulingNow(mission, match).verdict;
    while (verdict.state == Verdict::State::Open && match.toMove()
           && match.play(match.toMove() == mission.seat ? mission.game->endOfTurn
                                                        : rivalsAction(mission, match)))
        verdict = rulingNow(mission, match).verdict;
    return verdict;
}

} // namespace tf
