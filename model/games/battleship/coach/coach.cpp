#include "model/games/battleship/coach/coach.h"

#include "model/base/text.h"
#include "model/games/battleship/bots/bots.h"
#include "model/games/battleship/bots/race.h"
#include "model/games/battleship/coach/chances.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/place.h"

#include <algorithm>

namespace tf::battleship {
namespace {

/// At the odds that the coach shows, where `master` itself would mix its play. It gives up a few
/// points of them for what a shot reveals, but never so many that a review would fault it.
Cell bestShot(const View &view, const Thinking &thinking)
{
    constexpr double mostGivenUp = 0.1;
    const Cell aimed = Shooter(view.rules, Belief()).aim(view.target().shots, thinking).action;
    const CellMap chances = shipChances(view.rules, view.target());
    const Cell likeliest = std::ranges::max(cellsOf(view.rules), {}, [&](Cell cell) {
        return view.target().shotCells.contains(cell) ? -1 : chances[cell];
    });
    return chances[likeliest] - chances[aimed] > mostGivenUp ? likeliest : aimed;
}

constexpr double certain = 0.9999;

Hint shotHint(const View &view, Cell cell, double chance)
{
    const bool isLast = view.target().hits() + 1 == view.rules.shipCells();
    // Rounding must not promise a hit.
    QString reason = Tr::tr("%1 chance of a ship").arg(percentText(std::min(chance, 0.99)));
    if (chance > certain)
        reason =
            isLast ? Tr::tr("sinks the last ship; wins at once") : Tr::tr("a ship must be there");
    return {cellName(cell), reason, {{.place = Place{1 - view.toMove, cell}.number()}}};
}

Reason reasonAgainst(Cell played, Cell best, const CellMap &chances, const View &view)
{
    if (chances[played] == 0)
        return {"water", Tr::tr("The shots so far leave no room on %1 for any ship that is afloat.")
                             .arg(cellName(played))};
    const QString odds = Tr::tr("The chance of a ship on %1 was %2.")
                             .arg(cellName(played), percentText(chances[played]));
    const std::vector<Cell> hits = Knowledge(view.rules, view.target().shots).looseHits;
    const auto hitBeside = [&](Cell cell) {
        return std::ranges::find_if(
            hits, [cell](Cell hit) { return (hit - cell).manhattanLength() == 1; });
    };
    if (hitBeside(best) == hits.end() || hitBeside(played) != hits.end())
        return {"odds", Tr::tr("The ships that are afloat have more room elsewhere. %1").arg(odds)};
    const Cell hit = *hitBeside(best);
    return {
        "looseHit",
        Tr::tr(
            "The ship that was hit on %1 may go on into a cell beside it, so shoot there first. %2")
            .arg(cellName(hit), odds),
        {{.place = Place{1 - view.toMove, hit}.number(), .label = Tr::tr("Hit")}}};
}

} // namespace

QList<Idea> BattleshipCoach::ideas()
{
    return {{"water",
             Tr::tr("A shot where no ship fits"),
             Tr::tr("Before you shoot, see whether a ship that is left has room there."),
             {"packing", "elimination"}},
            {"looseHit",
             Tr::tr("A hit left alone"),
             Tr::tr("Shoot beside a hit until its ship has sunk."),
             {"trails", "silence"}},
            {"odds",
             Tr::tr("A long shot"),
             Tr::tr("Shoot where the ships that are left have the most room."),
             {"trails", "packing"}}};
}

Expected<Action> BattleshipCoach::parse(const View &view, const QString &text)
{
    return parseAction(text, view);
}

Hint BattleshipCoach::hint(const View &view, const Thinking &thinking)
{
    if (view.isPlacing()) {
        const Action action(placeFleet(view.rules, thinking).action);
        return {actionText(action), Tr::tr("keeps the fleet from where a search looks first"),
                marksOf(view, action)};
    }
    const Cell cell = bestShot(view, thinking);
    return shotHint(view, cell, shipChances(view.rules, view.target())[cell]);
}

/// The loss is in the chance of a hit. Master may prefer a less likely cell, so small ones are
/// forgiven.
Judgement BattleshipCoach::judge(const View &view, const Action &action, const Thinking &thinking)
{
    if (view.isPlacing())
        return {.best = {actionText(action), Tr::tr("any layout can win")}, .grade = Grade::Good};
    const CellMap chances = shipChances(view.rules, view.target());
    const Cell played = std::get<Cell>(action);
    const Cell best = bestShot(view, thinking);
    const double loss = chances[best] - chances[played];
    if (loss < 1 - certain)
        return {shotHint(view, played, chances[played])};
    const bool missesAWin =
        chances[best] > certain && view.target().hits() + 1 == view.rules.shipCells();
    constexpr double winningChancePerHit = 1 / 3.0;
    const Grade grade =
        missesAWin || chances[played] == 0 ? Grade::Blunder : gradeOf(loss * winningChancePerHit);
    return {.best = shotHint(view, best, chances[best]),
            .loss = loss,
            .grade = grade,
            .reason = grade == Grade::Good ? Reason() : reasonAgainst(played, best, chances, view)};
}

QList<Mark> BattleshipCoach::marksOf(const View &view, const Action &action)
{
    if (!view.isPlacing())
        return {{.place = Place{1 - view.toMove, std::get<Cell>(action)}.number()}};
    QList<Mark> marks;
    for (const Ship &ship : std::get<Layout>(action)) {
        for (int index = 0; index < ship.length; ++index)
            marks << Mark{.place = Place{view.toMove, ship.cell(index)}.number()};
    }
    return marks;
}

Survey BattleshipCoach::survey(const View &view, const Thinking &)
{
    if (view.isPlacing())
        return {.caption = Tr::tr("The heat map appears once both fleets are placed.")};
    const int hunted = 1 - (view.showsBothSeas ? view.toMove : view.seat);
    const CellMap chances = shipChances(view.rules, view.seas[hunted]);
    const std::vector<Cell> cells = Knowledge(view.rules, view.seas[hunted].shots).candidates();
    if (cells.empty())
        return {};
    const double highest =
        chances[std::ranges::max(cells, {}, [&](Cell cell) { return chances[cell]; })];
    Survey survey{
        .caption =
            Tr::tr("Each cell's chance of a ship, in percent, if every layout is equally likely.")};
    for (const Cell cell : cells) {
        if (chances[cell] == 0)
            continue;
        survey.marks << Mark{.kind = Mark::Kind::Heat,
                             .place = Place{hunted, cell}.number(),
                             .label = QString::number(qRound(100 * chances[cell])),
                             .heat = chances[cell] / highest};
    }
    return survey;
}

QList<Gauge> BattleshipCoach::gauges(const View &view)
{
    const double chance = winningChance(view, 0);
    return {{Tr::tr("Winning chances"), {chance, 1 - chance}}};
}

QList<double> BattleshipCoach::luck(const View &before, const Action &, const View &after)
{
    if (before.isPlacing())
        return {};
    const Shot shot = after.seas[1 - before.toMove].shots.last();
    QList<double> luck(2);
    luck[before.toMove] =
        int(shot.answer != Answer::Miss) - shipChances(before.rules, before.target())[shot.cell];
    return luck;
}

QString BattleshipCoach::luckText(double luck)
{
    return Tr::tr("%1 hits, compared with the odds").arg(signedText(luck, 1));
}

} // namespace tf::battleship
