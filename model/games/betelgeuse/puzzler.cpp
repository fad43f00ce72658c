#include "model/games/betelgeuse/puzzler.h"

#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/campaign/goal.h"
#include "model/games/betelgeuse/puzzles/finder.h"
#include "model/games/betelgeuse/puzzles/motifs.h"

namespace tf::betelgeuse {

namespace {

Motif motifOf(const Puzzle &puzzle)
{
    const QList<Motif> motifs = scenarioMotifs();
    return motifs.value(std::ranges::find(motifs, puzzle.idea, &Motif::id) - motifs.begin());
}

bool hasLostGiant(const Puzzle &puzzle, const View &view)
{
    const Goal goal{.seat = puzzle.seat(),
                    .firstTurn = view.rules.turnLimit + 1 - puzzle.in,
                    .keep = {view.rules.giant()}};
    return goal.lostStar(view).has_value();
}

class ScenarioPuzzler final : public Puzzler
{
public:
    QList<Puzzle> find(const Game &game, Seed seed,
                       const std::function<void(int, int)> &onProgress) const override
    {
        return findPuzzles(game, seed, onProgress);
    }

    Status prove(const Puzzle &puzzle, const SeatView &first) const override
    {
        const View &view = ViewOf<Betelgeuse>::unwrap(first);
        if (view.turn + puzzle.in - 1 != view.rules.turnLimit)
            return Error{Tr::tr("the turn limit is not %n turn(s) away", nullptr, puzzle.in)};
        return {};
    }

    QString task(const Puzzle &puzzle) const override
    {
        const Rules rules = Rules::from(puzzle.rules);
        const QString text =
            rules.hold > 0
                ? Tr::tr("%1. Be first to %2 points, or have the most after %n more turn(s).",
                         nullptr, puzzle.in)
                      .arg(ideaName(puzzle))
                      .arg(rules.hold)
                : Tr::tr("%1. Have the highest production after %n more turn(s).", nullptr,
                         puzzle.in)
                      .arg(ideaName(puzzle));
        const QString odds =
            rules.defenceSpread > 0
                ? Tr::tr("Each star has its own defence.")
                : Tr::tr("A defender wins %1 of the duels.").arg(percentText(rules.defence));
        const QString proviso =
            motifOf(puzzle).keepsGiant ? Tr::tr("Never lose the giant.") + u' ' : QString();
        return text + u' ' + proviso + odds;
    }

    QString ideaName(const Puzzle &puzzle) const override { return motifOf(puzzle).title; }

    QString reply(const Puzzle &puzzle, const SeatView &view, int) const override
    {
        return view.think({.level = puzzle.rival, .nodes = puzzle.nodes, .seed = puzzle.seed})
            .action;
    }

    Verdict judge(const Puzzle &puzzle, const SeatView &view, int,
                  const std::optional<Outcome> &outcome) const override
    {
        if (motifOf(puzzle).keepsGiant && hasLostGiant(puzzle, ViewOf<Betelgeuse>::unwrap(view)))
            return {Verdict::State::Failed,
                    Tr::tr("You lost the giant. Try this: %1.").arg(motifOf(puzzle).advice), true};
        if (!outcome)
            return {};
        if (outcome->winner() == puzzle.seat())
            return {Verdict::State::Solved, outcome->reason};
        return {Verdict::State::Failed,
                Tr::tr("You did not win. %1 Try this: %2.")
                    .arg(outcome->reason, motifOf(puzzle).advice),
                true};
    }

    QString answer(const Puzzle &, const SeatView &view, int) const override
    {
        return view.think({.nodes = 200'000}).action;
    }

    Hint nudge(const Puzzle &puzzle, const SeatView &, const QString &) const override
    {
        return {.reason = motifOf(puzzle).advice};
    }
};

} // namespace

std::shared_ptr<const Puzzler> makePuzzler()
{
    return std::make_shared<ScenarioPuzzler>();
}

} // namespace tf::betelgeuse
