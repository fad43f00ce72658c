#include "app/cli/commands.h"
#include "controllers/arena/parallel.h"
#include "model/base/text.h"
#include "model/games/battleship/bots/equilibrium.h"
#include "model/games/battleship/training/hardest_fleet.h"
#include "model/options/rule_schema.h"
#include "model/statistics/sample.h"

#include <cmath>

namespace tf {
namespace {

using namespace battleship;

struct Hunted
{
    Layout fleet;
    double excess = 0; ///< The shots that it took, less the mean of its round.
};

/// Fleets from halfway between these weights and even ones, so that every kind of place is tried.
std::vector<Hunted> playRound(const HidingWeights &weights, const Rules &rules, int games, int jobs,
                              Random seeds)
{
    const Shooter shooter(rules, Belief{weights.prior(rules), 1});
    HidingWeights halved = weights;
    for (double &place : halved.places)
        place /= 2;
    const Prior hider = halved.prior(rules);
    std::vector<Hunted> round(games);
    forEachInParallel(games, jobs, [&](int game) {
        Random random = seeds.branch(game);
        const Layout fleet = hider.draw(rules, random);
        round[game] = {fleet, double(huntDown(shooter, rules, fleet, random).size())};
        return true;
    });
    Sample shots;
    for (const Hunted &hunted : round)
        shots.add(hunted.excess);
    for (Hunted &hunted : round)
        hunted.excess -= shots.mean();
    return round;
}

/// The shots that a ship in this kind of place gains its fleet: the slope of a regression.
double gainOf(const std::vector<Hunted> &round, int kind, const Rules &rules)
{
    constexpr double doubt = 20; // Keeps a rare kind from leaping about.
    Sample counts;
    double products = 0;
    double squares = 0;
    for (const Hunted &hunted : round) {
        const double times = double(std::ranges::count(hunted.fleet, kind, [&](const Ship &ship) {
            return HidingWeights::kindOf(ship, rules);
        }));
        counts.add(times);
        products += times * hunted.excess;
        squares += times * times;
    }
    return products / (squares - counts.sum() * counts.mean() + doubt);
}

/// The shooter answers the weights, and the weights move towards what beats that shooter. They
/// settle where each is `greed` times its gain: a quantal response equilibrium.
HidingWeights fitWeights(const Rules &rules, int rounds, int jobs)
{
    constexpr int gamesPerRound = 1000;
    constexpr double greed = 0.9;
    const double scale = 100.0 / rules.area(); // A shot counts for more in a small sea.
    HidingWeights weights;
    for (int number = 0; number < rounds; ++number) {
        const auto round = playRound(weights, rules, gamesPerRound, jobs, Random(7).branch(number));
        const double step = 0.1 / (1 + number / 8.0);
        for (int kind = 0; double &weight : weights.places)
            weight += step * (scale * gainOf(round, kind++, rules) - weight / greed);
    }
    return weights;
}

ExitCode runFit(const QCommandLineParser &parser)
{
    const auto set = Rules::schema().preset(parser.positionalArguments().first());
    const auto rounds = integerFrom(parser, "rounds", 1, 100'000);
    const auto jobs = jobsFrom(parser);
    if (!set || !rounds || !jobs)
        return report(!set ? set.error() : !rounds ? rounds.error() : jobs.error(), BadUsage);
    const HidingWeights weights = fitWeights(Rules::from(*set), int(*rounds), int(*jobs));
    const auto text = [](double weight) {
        return QString::number(std::round(100 * weight) / 100 + 0.0);
    };
    QStringList places;
    for (const double place : weights.places)
        places << text(place);
    print("{{" + places.join(", ") + "}}");
    return Success;
}

} // namespace

Command fitHidingCommand()
{
    const auto addOptions = [](QCommandLineParser &parser) {
        parser.addOption(
            {"rounds", Tr::tr("How many rounds of 1,000 games to play (default 60)."), "N", "60"});
        addJobsOption(parser);
    };
    return {.name = "fit-hiding",
            .synopsis = "PRESET [OPTIONS]",
            .summary =
                Tr::tr("Fits the weights of Battleship's hiding places anew, for developers."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addOptions,
            .run = runFit};
}

} // namespace tf
