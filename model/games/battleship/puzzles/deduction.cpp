#include "model/games/battleship/puzzles/deduction.h"

#include "model/base/text.h"
#include "model/games/battleship/bots/fleet_search.h"
#include "model/games/battleship/rules/notation.h"

namespace tf::battleship {

namespace {

/// Whether, with one ship placed, any other that passes the test still has a place.
template <class Test>
bool leavesAPlace(const Knowledge &known, const Ship &placed, Test test)
{
    for (const Knowledge::Squadron &squadron : known.squadrons) {
        const auto fits = [&](const Ship &ship) {
            return test(ship) && !clash(ship, placed, known.rules.touching);
        };
        if (squadron.count > (squadron.length == placed.length ? 1 : 0)
            && (std::ranges::any_of(squadron.struck, fits)
                || std::ranges::any_of(squadron.untouched, fits)))
            return true;
    }
    return false;
}

/// Empty if no single hit or ship shows the fault.
QString objectionTo(const Ship &ship, const Knowledge &known)
{
    for (const Cell hit : known.looseHits) {
        const auto covers = [hit](const Ship &other) { return other.rect().contains(hit); };
        if (!covers(ship) && !leavesAPlace(known, ship, covers))
            return Tr::tr("no ship to explain the hit on %1").arg(cellName(hit));
    }
    for (const Knowledge::Squadron &squadron : known.squadrons) {
        const auto isOfIt = [&](const Ship &other) { return other.length == squadron.length; };
        if (squadron.count > (isOfIt(ship) ? 1 : 0) && !leavesAPlace(known, ship, isOfIt))
            return Tr::tr("no room for a ship of length %1").arg(squadron.length);
    }
    return {};
}

} // namespace

bool isCertainHit(const Rules &rules, QList<Shot> shots, Cell cell)
{
    Random random(0);
    return findFleet(Knowledge(rules, std::move(shots << Shot{cell})), random).isImpossible();
}

std::vector<Cell> cellsLeft(const Sea &sea)
{
    std::vector<Cell> cells;
    for (const Ship &ship : sea.ships) {
        for (int index = 0; index < ship.length; ++index) {
            if (!sea.shotCells.contains(ship.cell(index)))
                cells.push_back(ship.cell(index));
        }
    }
    return cells;
}

QString whyItIsWater(const Knowledge &known, Cell cell)
{
    QStringList objections;
    for (const Knowledge::Squadron &squadron : known.squadrons) {
        for (const auto *places : {&squadron.struck, &squadron.untouched}) {
            for (const Ship &ship : *places) {
                if (ship.rect().contains(cell))
                    objections << objectionTo(ship, known);
            }
        }
    }
    objections.removeDuplicates();
    if (objections.isEmpty())
        return Tr::tr("No ship that is still afloat fits on %1.").arg(cellName(cell));
    if (objections.contains(QString()) || objections.size() > 2)
        objections = {Tr::tr("too few ships, or too little room, to explain all the answers")};
    return Tr::tr("A ship on %1 would leave %2.")
        .arg(cellName(cell), objections.join(Tr::tr(", or else ")));
}

} // namespace tf::battleship
