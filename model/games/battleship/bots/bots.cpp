#include "model/games/battleship/bots/bots.h"

#include "model/base/portable_math.h"
#include "model/games/battleship/bots/equilibrium.h"
#include "model/games/battleship/bots/shelter.h"

namespace tf::battleship {
namespace {

/// Where a level searches while it has no hit to follow up.
enum class Search { Anywhere, RowByRow, FromTheMiddle, Chequerboard, Density, Posterior };
enum class Hiding { Anywhere, Middle, Coast, FromThisRival };

constexpr qsizetype flawless = qsizetype{longestSide} * longestSide;
constexpr std::size_t everyGame = mostPastGames;

struct Style
{
    Search search = Search::Anywhere;
    Hiding hiding = Hiding::Anywhere;
    bool keepsApart = false;
    qsizetype recall = flawless; ///< It forgets a hit after so many shots.
    /// It counts the odds once the cells that may hold a ship are down to this share of the sea.
    double countsFrom = 0;
    std::size_t games = 0;     ///< Whose fleets it remembers.
    bool mindsContact = false; ///< It notices whether their ships touch.
};

/// Luck hides a shot or two between neighbours, so each has a habit that the next can exploit.
constexpr std::array<Style, allLevels.size()> styles{{
    {},
    {.search = Search::RowByRow, .recall = 1},
    {.search = Search::FromTheMiddle, .hiding = Hiding::Middle, .recall = 3},
    {},
    {.search = Search::Chequerboard},
    {.search = Search::Chequerboard, .keepsApart = true, .countsFrom = 0.62},
    {.search = Search::Density, .hiding = Hiding::Coast, .countsFrom = 1},
    {.search = Search::Density, .keepsApart = true, .countsFrom = 1, .games = 3},
    {.search = Search::Posterior,
     .hiding = Hiding::FromThisRival,
     .keepsApart = true,
     .games = everyGame,
     .mindsContact = true},
    {.search = Search::Posterior,
     .hiding = Hiding::FromThisRival,
     .games = everyGame,
     .mindsContact = true},
}};

/// From 0 in the middle to 1 in a corner.
double remotenessOf(Cell cell, const Rules &rules)
{
    const Cell corner(rules.width - 1, rules.height - 1);
    const Cell offset = 2 * cell - corner;
    return portable::hypot(offset.x(), offset.y()) / portable::hypot(corner.x(), corner.y());
}

Prior priorFor(Hiding hiding, const Rules &rules, const Rival &rival)
{
    switch (hiding) {
    case Hiding::Anywhere:
        break;
    case Hiding::Middle:
        return {rules, [&](const Ship &ship) {
                    return portable::exp(-5 * remotenessOf(ship.cell(ship.length / 2), rules));
                }};
    case Hiding::Coast:
        return {rules,
                [&](const Ship &ship) { return distancesToCoast(ship, rules).side == 0 ? 12 : 1; }};
    case Hiding::FromThisRival:
        return shelterFrom(rules, rival.hunts);
    }
    return {};
}

Cell aimAnywhere(const Knowledge &known, Random &random)
{
    std::vector<Cell> cells = cellsOf(known.rules);
    std::erase_if(cells, [&](Cell cell) { return known.shot.contains(cell); });
    return random.pick(cells);
}

/// How much it likes each cell for a search, from 0 to just under 1. Its first shot, which is
/// anywhere, settles the pattern.
CellMap likingsOf(Search search, const Knowledge &known, Random &random)
{
    const Rules &rules = known.rules;
    CellMap likings;
    if (search == Search::Anywhere || (known.shots.isEmpty() && search != Search::FromTheMiddle))
        return likings;
    const Cell first = known.shots.value(0).cell;
    for (const Cell cell : cellsOf(rules)) {
        const Cell offset = cell - first;
        if (search == Search::RowByRow) {
            const int ahead = (offset.y() * rules.width + offset.x() + rules.area()) % rules.area();
            likings[cell] = 1 - (ahead + 1.0) / rules.area();
        } else if (search == Search::FromTheMiddle) {
            likings[cell] = (1 - remotenessOf(cell, rules) + random.fraction()) / 2;
        } else {
            likings[cell] = offset.manhattanLength() % 2 == 0 ? 0.5 : 0;
        }
    }
    return likings;
}

/// Extends a line of hits, or else tries beside a hit, or else searches.
Cell aimLikeAPerson(const Knowledge &known, const Style &style, Random &random)
{
    CellSet recent;
    for (const Shot &shot : known.shots.last(std::min(style.recall, known.shots.size())))
        recent.add(shot.cell);
    CellSet loose;
    for (const Cell cell : known.looseHits) {
        if (recent.contains(cell))
            loose.add(cell);
    }
    const CellMap likings = likingsOf(style.search, known, random);
    return bestCandidate(known, random, [&](Cell cell) {
        int lead = 0;
        for (const Cell step : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) {
            if (loose.contains(cell + step))
                lead = std::max(lead, loose.contains(cell + 2 * step) ? 2 : 1);
        }
        return lead + likings[cell];
    });
}

} // namespace

Decision<Layout> placeFleet(const Rules &rules, const Thinking &thinking, const Rival &rival)
{
    const Style &style = styles.at(indexOf(thinking.level));
    Prior prior = priorFor(style.hiding, rules, rival);
    if (style.keepsApart)
        prior.contact = {0.005, 0.005};
    Random random(thinking.seed);
    return {prior.draw(rules, random)};
}

Shooter::Shooter(const Rules &rules, Level level, const Rival &rival)
    : m_rules(rules), m_level(level)
{
    const std::size_t games = std::min(styles.at(indexOf(level)).games, rival.fleets.size());
    if (games > 0 || level == Level::Master)
        m_habits.emplace(rules, std::span(rival.fleets).last(games));
}

Decision<Cell> Shooter::aim(const QList<Shot> &shots, const Thinking &thinking) const
{
    Random random = Random(thinking.seed).branch(shots.size());
    const Knowledge known(m_rules, shots);
    if (m_level == Level::Novice)
        return {aimAnywhere(known, random)};

    const Style &style = styles.at(indexOf(m_level));
    Belief belief = m_habits ? m_habits->beliefGiven(known.wrecks) : m_belief;
    if (m_level != Level::Master)
        belief.wariness = 0;
    if (!style.mindsContact)
        belief.prior.contact = {};
    if (style.search != Search::Posterior) {
        const bool counts = double(known.candidates().size()) <= style.countsFrom * m_rules.area();
        return {counts ? aimByDensity(known, belief.prior, random)
                       : aimLikeAPerson(known, style, random)};
    }

    Thinking limits =
        m_level == Level::Master ? thinking : Thinking{.nodes = 400'000, .stop = thinking.stop};
    // Wrapping up a large search takes time too, which the budget cannot interrupt.
    limits.time = (limits.time + std::chrono::milliseconds(1)) / 2;
    Budget budget(limits);
    const Cell cell = aimByPosterior(known, belief, limits, random, budget);
    return {cell, 0, budget.nodes()};
}

} // namespace tf::battleship
