#include "model/base/text.h"
#include "model/core/puzzle.h"
#include "model/core/start.h"

namespace tf {

namespace {

/// A judge is given only views, but the puzzle's own dice show which action led to this one.
QString actionLeadingTo(const SeatView &view, const Position &start)
{
    const Viewer solver = Viewer::atSeat(start.player());
    for (const QString &action : start.view(solver)->actions().value_or(QStringList())) {
        const auto position = start.clone();
        if (position->play(action.toLower()) && *position->view(solver) == view)
            return action;
    }
    return {};
}

/// It says what an action allows, but not what it misses, which would give the answer away.
Verdict refutation(const QString &opening, const Reason &reason)
{
    if (reason.marks.isEmpty() || reason.marks.first().kind != Mark::Kind::Danger)
        return {Verdict::State::Failed, opening};
    Verdict verdict{Verdict::State::Failed, opening + u' ' + reason.text};
    verdict.marks = reason.marks;
    verdict.marks.removeIf([](const Mark &mark) { return mark.kind != Mark::Kind::Danger; });
    return verdict;
}

class BlunderPuzzler final : public Puzzler
{
public:
    QList<Puzzle> find(const Game &, Seed, const std::function<void(int, int)> &) const override
    {
        return {};
    }

    Status prove(const Puzzle &, const SeatView &first) const override
    {
        return first.actions() ? Status() : Error{Tr::tr("its actions are too many to list")};
    }

    QString task(const Puzzle &puzzle) const override
    {
        return Tr::tr("You play %1. In your game you chose “%2” here. Find something better.")
            .arg(puzzle.game->seatNames(puzzle.rules).value(puzzle.seat()),
                 puzzle.game->coach->nameOf(puzzle.blunder));
    }

    QString variation(const Puzzle &puzzle) const override
    {
        const RuleSchema &schema = puzzle.game->schema;
        if (puzzle.rules == schema.defaults())
            return {};
        const Preset *preset = schema.presetWith(puzzle.rules);
        return preset ? Tr::tr("%1 rules, as in that game.").arg(preset->label)
                      : Tr::tr("The rules are changed, as they were in that game.");
    }

    QString ideaName(const Puzzle &puzzle) const override
    {
        const QList<Idea> ideas = puzzle.game->coach->ideas();
        const auto idea = std::ranges::find(ideas, puzzle.idea, &Idea::id);
        return idea == ideas.end() ? Tr::tr("A blunder put right") : idea->name;
    }

    QString reply(const Puzzle &, const SeatView &view, int) const override
    {
        return view.think({.level = Level::Skilled}).action;
    }

    Verdict judge(const Puzzle &puzzle, const SeatView &view, int,
                  const std::optional<Outcome> &outcome) const override
    {
        if (outcome && outcome->winner() == puzzle.seat())
            return {Verdict::State::Solved, outcome->reason};
        const auto start = Start::read(*puzzle.game, puzzle.rules, puzzle.start)->deal(puzzle.seed);
        const QString action = actionLeadingTo(view, *start);
        if (action.isEmpty())
            return {Verdict::State::Failed, outcome ? outcome->reason : QString()};
        if (action == puzzle.solution.first())
            return {Verdict::State::Solved, Tr::tr("That is what the coach would play.")};

        const Judgement judgement = puzzle.game->coach->judge(
            *start->view(Viewer::atSeat(puzzle.seat())), action, {.nodes = 100'000});
        if (action == puzzle.blunder)
            return refutation(Tr::tr("That is what you played."), judgement.reason);
        if (judgement.grade <= Grade::Good)
            return {Verdict::State::Solved, Tr::tr("The coach finds no fault with that.")};
        return refutation(Tr::tr("That gives %1 away too.").arg(percentText(judgement.loss)),
                          judgement.reason);
    }

    QString answer(const Puzzle &puzzle, const SeatView &, int) const override
    {
        return puzzle.solution.first();
    }

    Hint nudge(const Puzzle &puzzle, const SeatView &view, const QString &action) const override
    {
        Hint hint{.reason = Tr::tr("look here")};
        for (const Mark &mark : puzzle.game->coach->marksOf(view, action))
            hint.marks << Mark{.place = mark.from.value_or(mark.place)};
        return hint;
    }
};

} // namespace

const Puzzler &blunderPuzzler()
{
    static const BlunderPuzzler puzzler;
    return puzzler;
}

} // namespace tf
