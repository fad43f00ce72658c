#include "model/core/objective.h"

#include "model/base/text.h"
#include "model/core/mission.h"

#include <QRegularExpression>

namespace tf {

Objective Objective::ofTutorial(const Game &game, int number)
{
    const Tutorial tutorial = game.coach->tutorials().at(number);
    return {.game = &game,
            .rules = *game.schema.resolve(tutorial.preset, tutorial.rules),
            .seed = tutorial.seed,
            .start = tutorial.start,
            .goal = Lesson{number, tutorial.steps}};
}

Objective Objective::ofPuzzle(const Puzzle &puzzle)
{
    return {puzzle.game,   puzzle.rules, puzzle.seed, puzzle.start,
            puzzle.seat(), puzzle.rival, puzzle,      puzzle.game->hasLongTurns};
}

Objective Objective::ofMission(const Mission &mission)
{
    return {.game = mission.game,
            .rules = mission.rules,
            .seed = mission.seed,
            .start = mission.start,
            .seat = mission.seat,
            .rival = mission.rival,
            .goal = std::make_shared<const Mission>(mission),
            .isAutosaved = true};
}

const Mission *Objective::mission() const
{
    const auto *shared = std::get_if<std::shared_ptr<const Mission>>(&goal);
    return shared ? shared->get() : nullptr;
}

QString Objective::id() const
{
    if (mission())
        return "mission-" + mission()->id;
    if (const auto *lesson = std::get_if<Lesson>(&goal))
        return QString("tutorial-%1").arg(lesson->number + 1);
    return "puzzle-" + std::get<Puzzle>(goal).id;
}

QString Objective::title() const
{
    if (mission())
        return mission()->title;
    return (std::holds_alternative<Lesson>(goal) ? Tr::tr("%1 tutorial") : Tr::tr("%1 puzzle"))
        .arg(game->title);
}

bool Objective::dictates(int played) const
{
    const auto *lesson = std::get_if<Lesson>(&goal);
    return lesson && played < lesson->steps.size();
}

Status Objective::allows(const QString &action, int played) const
{
    if (!dictates(played))
        return {};
    const Tutorial::Step &step = std::get<Lesson>(goal).steps[played];
    const QRegularExpression alternatives(QRegularExpression::anchoredPattern(step.pattern));
    if (action == step.action || alternatives.match(action).hasMatch())
        return {};
    return Error{Tr::tr("that is legal, but this step asks for the marked action: %1")
                     .arg(game->coach->nameOf(step.action))};
}

QString Objective::reply(const SeatView &view, int played) const
{
    if (mission())
        return mission()->reply(view);
    if (const auto *puzzle = std::get_if<Puzzle>(&goal))
        return puzzle->puzzler().reply(*puzzle, view, played);
    return dictates(played) ? std::get<Lesson>(goal).steps[played].action
                            : view.think({.level = rival}).action;
}

Verdict Objective::judge(const SeatView &view, int played,
                         const std::optional<Outcome> &outcome) const
{
    if (mission())
        return game->campaign->judge(*mission(), view, outcome);
    if (const auto *puzzle = std::get_if<Puzzle>(&goal))
        return puzzle->puzzler().judge(*puzzle, view, played, outcome);
    if (!outcome)
        return {};
    return {outcome->ending == Ending::Resigned ? Verdict::State::Failed : Verdict::State::Solved};
}

} // namespace tf
