#include "model/games/battleship/puzzler.h"

#include "model/core/game_adapter.h"
#include "model/games/battleship/battleship.h"
#include "model/games/battleship/bots/fleet_search.h"
#include "model/games/battleship/puzzles/composer.h"
#include "model/games/battleship/puzzles/deduction.h"
#include "model/games/battleship/puzzles/finder.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/place.h"

#include <QMap>

namespace tf::battleship {

namespace {

const View &viewIn(const SeatView &view)
{
    return ViewOf<Battleship>::unwrap(view);
}

/// The enemy's sea with the ships that the answers leave, unless the search for them gives up.
Sea deducedSea(const View &view)
{
    Sea sea = view.target();
    Random random(0);
    sea.ships = findFleet(Knowledge(view.rules, sea.shots), random).layout.value_or(Layout());
    return sea;
}

/// Says why the last shot had to miss, and shows a fleet that fits every answer. Each ship is a
/// note from its one end to its other.
Verdict explainMiss(const Rules &rules, const Sea &sea, int owner)
{
    const Cell missed = sea.shots.last().cell;
    Verdict verdict{Verdict::State::Failed,
                    whyItIsWater(Knowledge(rules, sea.shots.first(sea.shots.size() - 1)), missed)};
    verdict.marks << Mark{Mark::Kind::Danger, Place{owner, missed}.number()};
    Random random(0);
    QStringList ships;
    for (const Ship &ship :
         findFleet(Knowledge(rules, sea.shots), random).layout.value_or(Layout())) {
        const Cell end = ship.cell(ship.length - 1);
        verdict.marks << Mark{Mark::Kind::Note, Place{owner, end}.number(),
                              Place{owner, ship.at}.number()};
        ships << cellName(ship.at) + u'–' + cellName(end);
    }
    if (!ships.isEmpty())
        verdict.why += u' '
                       + Tr::tr("Your shot misses this fleet, which fits every answer: %1.")
                             .arg(ships.join(", "));
    return verdict;
}

class SinkingPuzzler final : public Puzzler
{
public:
    QList<Puzzle> find(const Game &game, Seed seed,
                       const std::function<void(int, int)> &onProgress) const override
    {
        return findPuzzles(game, seed, onProgress);
    }

    QList<Difficulty> difficulties() const override { return seaDifficulties(); }

    Puzzle compose(const Game &game, int difficulty, int number) const override
    {
        return composeSea(game, difficulty, number);
    }

    Status prove(const Puzzle &puzzle, const SeatView &first) const override
    {
        const View &view = viewIn(first);
        for (const QString &shot : puzzle.solution) {
            const auto cell = parseCell(shot, view.rules);
            if (!cell || !isCertainHit(view.rules, view.target().shots, *cell))
                return Error{Tr::tr("%1 is no certain hit").arg(shot)};
        }
        return {};
    }

    QString task(const Puzzle &puzzle) const override
    {
        const Rules rules = Rules::from(puzzle.rules);
        const std::array touching{Tr::tr("Ships may touch."),
                                  Tr::tr("Ships touch only at corners."),
                                  Tr::tr("Ships never touch.")};
        const QString text =
            Tr::tr("Sink the rest of the fleet in %n shot(s), with no miss.", nullptr, puzzle.in)
            + u' ' + touching.at(std::size_t(rules.touching));
        return rules.announceSunk ? text : text + u' ' + Tr::tr("Sinkings are not announced.");
    }

    QString summary(const Puzzle &puzzle) const override
    {
        const Rules rules = Rules::from(puzzle.rules);
        return Tr::tr("%n shot(s) on %1 × %2", nullptr, puzzle.in)
            .arg(rules.width)
            .arg(rules.height);
    }

    QString ideaName(const Puzzle &puzzle) const override
    {
        const QMap<QString, QString> names{{"silence", Tr::tr("Sunk in silence")},
                                           {"trails", Tr::tr("Whose hit is it?")},
                                           {"packing", Tr::tr("Room for all")},
                                           {"elimination", Tr::tr("One place left")}};
        return names.value(puzzle.idea);
    }

    QString reply(const Puzzle &puzzle, const SeatView &view, int) const override
    {
        return view.think({.level = puzzle.rival, .nodes = puzzle.nodes, .seed = puzzle.seed})
            .action;
    }

    Verdict judge(const Puzzle &puzzle, const SeatView &view, int,
                  const std::optional<Outcome> &outcome) const override
    {
        if (outcome)
            return {outcome->winner() == puzzle.seat() ? Verdict::State::Solved
                                                       : Verdict::State::Failed,
                    outcome->reason};
        const Rules &rules = viewIn(view).rules;
        const Sea &sea = viewIn(view).seas.at(1 - puzzle.seat());
        if (sea.shots.last().answer == Answer::Miss)
            return explainMiss(rules, sea, 1 - puzzle.seat());
        return {.why = Tr::tr("Right. %n more to hit.", nullptr, rules.shipCells() - sea.hits())};
    }

    QString answer(const Puzzle &, const SeatView &view, int) const override
    {
        const std::vector<Cell> cells = cellsLeft(deducedSea(viewIn(view)));
        return cells.empty() ? view.think({.nodes = 100'000}).action : cellName(cells.front());
    }

    Hint nudge(const Puzzle &puzzle, const SeatView &view, const QString &action) const override
    {
        const Sea sea = deducedSea(viewIn(view));
        const Cell cell = *parseCell(action, viewIn(view).rules);
        const auto ship = std::ranges::find_if(
            sea.ships, [cell](const Ship &each) { return each.rect().contains(cell); });
        if (ship == sea.ships.end())
            return {.reason = Tr::tr("begin with the longest ship afloat")};

        Hint hint{.reason = Tr::tr("a ship of length %1 is untouched: where can it lie, and leave "
                                   "room for the others?")
                                .arg(ship->length)};
        for (const Shot &shot : sea.shots) {
            if (ship->rect().contains(shot.cell))
                hint = {.reason = Tr::tr("the hit on %1 belongs to a ship of length %2")
                                      .arg(cellName(shot.cell))
                                      .arg(ship->length),
                        .marks = {{.place = Place{1 - puzzle.seat(), shot.cell}.number()}}};
        }
        return hint;
    }
};

} // namespace

std::shared_ptr<const Puzzler> makePuzzler()
{
    return std::make_shared<SinkingPuzzler>();
}

} // namespace tf::battleship
