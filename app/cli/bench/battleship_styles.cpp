#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "model/games/battleship/bots/equilibrium.h"
#include "model/games/battleship/characters.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/games/battleship/training/hardest_fleet.h"
#include "model/options/rule_schema.h"
#include "model/statistics/sample.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace tf {
namespace battleship {
namespace {

using Habits = std::map<QString, Sample>;

void noteHabit(Habits &habits, const QString &heading, bool isSo)
{
    habits[heading].add(isSo ? 100 : 0);
}

void observeFleet(const Layout &fleet, const Rules &rules, Habits &habits)
{
    for (const Ship &ship : fleet) {
        noteHabit(habits, "coast", distancesToCoast(ship, rules).side == 0);
        noteHabit(habits, "touch", std::ranges::any_of(fleet, [&](const Ship &other) {
                      return &other != &ship && Contact{0, 0}.between(ship, other) == 0;
                  }));
    }
}

/// Only the search for the first hit, which is all its own choice.
void observeSearch(const QList<Shot> &shots, const Rules &rules, Habits &habits)
{
    const QRect middle = QRect(0, 0, rules.width, rules.height).adjusted(2, 2, -2, -2);
    for (qsizetype next = 1; shots[next - 1].answer == Answer::Miss; ++next) {
        const Cell step = shots[next].cell - shots[next - 1].cell;
        noteHabit(habits, "row", step == Cell(1, 0));
        noteHabit(habits, "colour", step.manhattanLength() % 2 == 0);
        noteHabit(habits, "middle", middle.contains(shots[next].cell));
    }
}

/// Whether it shoots beside a hit, while a ship that it has hit is afloat.
void observeChase(const QList<Shot> &shots, Habits &habits)
{
    CellSet besideHits;
    for (int wounds = 0; const Shot &shot : shots) {
        if (wounds > 0)
            noteHabit(habits, "chase", besideHits.contains(shot.cell));
        if (shot.answer != Answer::Miss) {
            besideHits.addBerth({shot.cell}, Touching::Corners);
            wounds += 1 - shot.length;
        }
    }
}

Habits habitsOf(Level level, const Rules &rules, int games, int jobs)
{
    constexpr Seed seed = 9003;
    constexpr int gamesOfHabit = 10;
    Prior apart;
    apart.contact = {0, 0};
    Habits habits;
    std::mutex mutex;
    forEachInParallel(games, jobs, [&](int game) {
        Random random = Random(seed).branch(game);
        const auto hunt = [&](const Layout &fleet, const Rival &rival) {
            return huntDown(Shooter(rules, level, rival), rules, fleet, Random(random.next()));
        };
        const Layout fleet = shuffledFleet(rules, random);
        Rival aloof;
        for (int earlier = 0; earlier < gamesOfHabit; ++earlier)
            aloof.fleets.push_back(apart.draw(rules, random));
        const QList<Shot> first = hunt(fleet, {});
        const auto again = hunt(fleet, {.fleets = {fleet}}).size();
        const auto learnt = hunt(apart.draw(rules, random), aloof).size();
        const Layout own = placeFleet(rules, {.level = level, .seed = random.next()}).action;

        const std::scoped_lock lock(mutex);
        observeFleet(own, rules, habits);
        observeSearch(first, rules, habits);
        observeChase(first, habits);
        habits["shots"].add(double(first.size()));
        habits["again"].add(double(again));
        habits["habit"].add(double(learnt));
        return true;
    });
    return habits;
}

} // namespace
} // namespace battleship

void benchBattleshipStyles(const BenchOptions &options)
{
    using namespace battleship;
    if (!options.covers("battleship"))
        return;
    const Rules rules = Rules::from(*Rules::schema().preset("classic"));
    const int games = options.gamesOr(20, 500);
    const QStringList headings{"coast", "touch", "row",   "colour", "middle",
                               "chase", "shots", "again", "habit"};
    print(QString("Battleship: each level in %1 games of classic").arg(games));
    QString top(26, u' ');
    for (const QString &heading : headings)
        top += QString("%1").arg(heading, 7);
    print(top);
    for (const Level level : allLevels) {
        Habits habits = habitsOf(level, rules, games, options.jobs);
        QString line = QString("  %1").arg(cast().labelOf(level), -24);
        for (const QString &heading : headings)
            line += QString("%1").arg(habits[heading].mean(), 7, 'f', 1);
        print(line);
    }
}

} // namespace tf
