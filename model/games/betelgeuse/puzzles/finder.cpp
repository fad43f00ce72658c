#include "model/games/betelgeuse/puzzles/finder.h"

#include "model/games/betelgeuse/bots/bots.h"
#include "model/games/betelgeuse/puzzles/motifs.h"
#include "model/games/betelgeuse/rules/notation.h"
#include "model/games/betelgeuse/rules/start.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"

namespace tf::betelgeuse {

namespace {

constexpr int mostGamesOfEachMotif = 500;
constexpr int diceTried = 10;
constexpr Level rivalLevel = Level::Skilled;

const Thinking strongSolver{.nodes = 60'000};

/// Without a way of thinking, the solver just ends every turn.
PlayedScenario playOut(const State &start, Seed seed, const std::optional<Thinking> &solver)
{
    PlayedScenario campaign{start, start};
    State &state = campaign.end;
    state.dice = Dice(seed);
    while (!state.outcome()) {
        const auto thinking =
            state.toMove == 0 ? solver : Thinking{.level = rivalLevel, .seed = seed};
        const Action action =
            thinking ? decide(View::of(state, Viewer::atSeat(state.toMove)), *thinking).action
                     : End{};
        campaign.actions << actionText(action);
        for (const Event &event : TurnResolver(state).apply(action)) {
            if (const auto *battle = std::get_if<Battle>(&event.news))
                campaign.battles.push_back(*battle);
            if (const auto *news = std::get_if<FleetNews>(&event.news);
                news && news->type == FleetNews::Type::Landed)
                campaign.landings.push_back(news->fleet);
        }
    }
    return campaign;
}

double shareWon(const State &start, const std::optional<Thinking> &solver)
{
    int wins = 0;
    for (Seed seed = 1; seed <= diceTried; ++seed)
        wins += playOut(start, seed, solver).isWon() ? 1 : 0;
    return double(wins) / diceTried;
}

/// It must take skill and not luck: a good plan wins under most dice, and a plain one under few.
bool needsSkill(const State &start)
{
    return shareWon(start, std::nullopt) == 0
           && shareWon(start, Thinking{.level = Level::Casual}) <= 0.1
           && shareWon(start, strongSolver) >= 0.8;
}

double difficultyOfScenario(const State &start)
{
    const std::array ladder{Thinking{.level = Level::Novice},
                            Thinking{.level = Level::Casual},
                            Thinking{.level = Level::Skilled},
                            Thinking{.nodes = 1000},
                            Thinking{.nodes = 4000},
                            Thinking{.nodes = 15'000},
                            strongSolver};
    double won = 0;
    for (const Thinking &bot : ladder)
        won += shareWon(start, bot) / double(ladder.size());
    return 1 - won;
}

std::optional<Puzzle> scenarioAt(const Game &game, const RuleSet &set, State start,
                                 const Motif &motif)
{
    constexpr Seed seed = 1;
    constexpr int mostOrdersPerTurn = 2;
    start.rules.turnLimit = start.sky.turn + motif.turns - 1;
    if (playOut(start, seed, std::nullopt).isWon()
        || playOut(start, seed, Thinking{.level = Level::Casual}).isWon())
        return std::nullopt;
    const PlayedScenario solution = playOut(start, seed, strongSolver);
    const bool isBrief = solution.actions.size()
                         <= qsizetype{motif.turns} * start.rules.players * (1 + mostOrdersPerTurn);
    if (!solution.isWon() || !isBrief || !motif.isShownBy(solution) || !needsSkill(start))
        return std::nullopt;
    return Puzzle{"s",
                  &game,
                  set.with({{"turnLimit", start.rules.turnLimit}}),
                  {{"toMove", 0}, {"view", encodeWholeView(start)}},
                  "scenario",
                  motif.turns,
                  solution.actions,
                  ratingOfDifficulty(difficultyOfScenario(start)),
                  motif.id,
                  {},
                  seed,
                  rivalLevel};
}

std::optional<Puzzle> scenarioInGame(const Game &game, const RuleSet &set, const Motif &motif,
                                     Random random)
{
    State state = State::initial(set, random.next());
    const std::array levels{Level::Casual, Level::Skilled};
    const Level solversLevel = random.pick(levels);
    while (!state.outcome()) {
        if (state.toMove == 0 && state.ordersGiven == 0 && state.sky.turn > 1
            && motif.suits(state)) {
            if (auto scenario = scenarioAt(game, set, state, motif))
                return scenario;
        }
        const Thinking bot{.level = state.toMove == 0 ? solversLevel : random.pick(levels)};
        TurnResolver(state).apply(
            decide(View::of(state, Viewer::atSeat(state.toMove)), bot).action);
    }
    return std::nullopt;
}

} // namespace

QList<Puzzle> findPuzzles(const Game &game, Seed seed,
                          const std::function<void(int, int)> &onProgress)
{
    const RuleSet small = *game.schema.resolve(
        "skirmish",
        {{"width", 10}, {"height", 7}, {"stars", 8}, {"startShips", 25}, {"turnLimit", 30}});
    const QList<Motif> motifs = scenarioMotifs();
    QList<Puzzle> puzzles;
    Random random(seed);
    for (const Motif &motif : motifs) {
        std::optional<Puzzle> scenario;
        for (int number = 0; number < mostGamesOfEachMotif && !scenario; ++number)
            scenario = scenarioInGame(game, small.with(motif.rules), motif, Random(random.next()));

        if (scenario)
            puzzles << *scenario;
        onProgress(int(puzzles.size()), int(motifs.size()));
    }
    return puzzles;
}

} // namespace tf::betelgeuse
