#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/catalog.h"
#include "model/games/evopawness/evopawness.h"
#include "model/statistics/sample.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace tf {

namespace {

/// The observations of each figure of a style, by its heading.
using Traits = std::map<QString, Sample>;

void noteShare(Traits &traits, const QString &heading, bool isSo)
{
    traits[heading].add(isSo ? 100 : 0);
}

void observe(const evopawness::State &state, evopawness::Action action, Traits &traits)
{
    using namespace evopawness;
    using evopawness::Action;
    const Board &board = state.board;
    const Piece *piece = board.pieceAt(action.from);
    const bool isMove = action.type == Action::Type::Move;
    const bool isBlow = action.type == Action::Type::Attack;
    traits["mana"].add(board.mana[board.toMove()]);
    noteShare(traits, "march", isMove && piece->kind == Kind::Soldier);
    noteShare(traits, "rune", isMove && board.runeAt(action.to));
    noteShare(traits, "king", isBlow && action.to == board.king(1 - board.toMove()).square);
    if (std::ranges::count(board.legalActions(state.rules), Action::Type::Attack, &Action::type)
        > 0)
        noteShare(traits, "strike", isBlow);
    if (isMove)
        noteShare(traits, "home",
                  board.toMove() == white ? rankOf(action.to) < 3 : rankOf(action.to) > 5);
    if (action.type == Action::Type::Evolve) {
        noteShare(traits, "knight", action.into == Kind::Knight);
        noteShare(traits, "rook", action.into == Kind::Rook);
        noteShare(traits, "bishop", action.into == Kind::Bishop);
        noteShare(traits, "queen", action.into == Kind::Queen);
    }
}

void observeEndOfTurn(const betelgeuse::State &state, Traits &traits)
{
    const betelgeuse::Sky &sky = state.sky;
    const std::vector<int> launches = freshLaunches(sky.fleets, sky.turn, state.toMove);
    double garrisons = 0;
    for (int star = 0; star < sky.starCount(); ++star) {
        if (sky.stars[star].owner != state.toMove)
            continue;
        garrisons += sky.stars[star].ships;
        noteShare(traits, "launch", std::ranges::any_of(launches, [&](int fleet) {
                      return sky.fleets[fleet].from == star;
                  }));
    }
    traits["home"].add(100 * garrisons / std::max(1, sky.standings()[state.toMove].ships));
}

void observe(const betelgeuse::State &state, const betelgeuse::Action &action, Traits &traits)
{
    using namespace betelgeuse;
    const Sky &sky = state.sky;
    const auto *launch = std::get_if<Launch>(&action);
    if (!launch) {
        observeEndOfTurn(state, traits);
        return;
    }
    const int holder = sky.stars[launch->to].owner;
    traits["size"].add(100.0 * launch->ships / sky.stars[launch->from].ships);
    noteShare(traits, "own", holder == state.toMove);
    if (holder == state.toMove)
        return;
    if (std::ranges::count(sky.stars, neutral, &Star::owner) > 0)
        noteShare(traits, "raid", holder != neutral);
    noteShare(traits, "short", launch->ships < sky.stars[launch->to].ships);
    const int trip = sky.travelTime(launch->from, launch->to);
    traits["trip"].add(trip);
    noteShare(traits, "joint", std::ranges::any_of(sky.fleets, [&](const Fleet &fleet) {
                  return fleet.owner == state.toMove && fleet.to == launch->to
                         && fleet.arrival == sky.turn + trip;
              }));
}

/// Only the first turns count, or the few games that drag on would outweigh the rest.
template <class G>
Traits traitsOf(const QList<RuleSet> &rules, int turns, const Thinking &limits, int games, int jobs)
{
    constexpr Seed seed = 9003;
    Traits traits;
    std::mutex mutex;
    forEachInParallel(games, jobs, [&](int game) {
        Random random = Random(seed).branch(game);
        auto state = G::initialState(rules[game % rules.size()], random.next());
        for (Thinking thinking = limits; !G::outcome(state) && G::turn(state) <= turns;) {
            thinking.seed = random.next();
            const auto action =
                G::think(G::view(state, Viewer::atSeat(G::player(state))), thinking).action;
            const std::scoped_lock lock(mutex);
            observe(state, action, traits);
            G::apply(state, action);
        }
        return true;
    });
    return traits;
}

template <class G>
void benchStylesOf(const QStringList &headings, int turns, qint64 mastersNodes,
                   const BenchOptions &options)
{
    const GameInfo game = G::info();
    if (!options.covers(game.id))
        return;
    QList<RuleSet> rules;
    for (const Preset &preset : game.schema.presets) {
        if (game.seatNames(preset.rules).size() == 2)
            rules << preset.rules;
    }
    const int games = options.gamesOr(6, 300);
    print(QString("%1: each level against itself, in the first %2 turns of %3 games")
              .arg(game.title)
              .arg(turns)
              .arg(games));
    QString top(26, u' ');
    for (const QString &heading : headings)
        top += QString("%1").arg(heading, 7);
    print(top);
    for (const Level level : allLevels) {
        Traits traits =
            traitsOf<G>(rules, turns, {.level = level, .nodes = mastersNodes}, games, options.jobs);
        QString line = QString("  %1").arg(game.cast.labelOf(level), -24);
        for (const QString &heading : headings)
            line += QString("%1").arg(traits[heading].mean(), 7, 'f', 1);
        print(line);
    }
}

} // namespace

void benchStyles(const BenchOptions &options)
{
    benchStylesOf<evopawness::EvoPawness>(
        {"march", "strike", "rune", "king", "mana", "home", "knight", "rook", "bishop", "queen"},
        60, 600, options);
    benchBattleshipStyles(options);
    benchStylesOf<betelgeuse::Betelgeuse>(
        {"launch", "size", "home", "short", "raid", "trip", "joint", "own"}, 40, 10'000, options);
}

} // namespace tf
