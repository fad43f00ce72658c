#include "tests/support/learning.h"
#include "tests/support/matches.h"

#include <optional>

namespace training_test {

using namespace tf;
using namespace tf::test;
using namespace tf::learning;

namespace {

enum { UtilityHead, PolicyHead };
constexpr int cards = 8;

/// Each side holds a card, and the higher wins.
Architecture cardArchitecture()
{
    Architecture net("cards", {{Head::Kind::Value, "utility"}, {Head::Kind::Softmax, "policy", 3}});
    const int hidden = net.embedding("hidden", cards, 32);
    net.dense("top", {hidden}, 64);
    return net;
}

/// With the higher card the right action is 0, and otherwise 2. Action 1 is legal only with card 0.
Example deal(int own, int other)
{
    const float wins = own > other ? 1 : 0;
    Labels policy{{0, wins}, {2, 1 - wins}};
    if (own == 0)
        policy.push_back({1, 0});
    return {{.active = {{{std::uint16_t(own)}, {std::uint16_t(other)}}}},
            {Labels{{0, 2 * wins - 1}}, policy}};
}

std::vector<Example> playCards(const Network &, int deals, Random random)
{
    std::vector<Example> examples(deals);
    std::ranges::generate(examples, [&] {
        const int own = random.below(cards);
        return deal(own, random.below(cards));
    });
    return examples;
}

/// Each game has a feature of its own, and a result that nothing else foretells.
std::vector<Example> playLottery(const Network &, int copies, Random random)
{
    const auto ticket = std::uint16_t(random.below(2000));
    const Labels result{{0, random.chance(0.5) ? 1.0F : -1.0F}};
    return {std::size_t(copies), Example{{.active = {{{ticket}, {}}}}, {result}}};
}

struct Run
{
    std::vector<RoundReport> reports;
    std::optional<Network> network;
};

Run runOf(const Recipe &recipe, const Schedule &schedule)
{
    Run run;
    const auto keep = [&](const RoundReport &report, const Network &network) {
        run.reports.push_back(report);
        run.network = network;
        return Status();
    };
    if (!train(Network::random(recipe.architecture, Random(1)), recipe, schedule, keep))
        qFatal("the training failed");
    return run;
}

Recipe cardRecipe()
{
    return {cardArchitecture(), playCards, 30, 0.02F, 2000};
}

} // namespace

class TrainingTest : public QObject
{
    Q_OBJECT

private slots:
    void theGradientIsTheSlopeOfAnEmbeddingAndAPolicy()
    {
        QCOMPARE_LT(worstGradientError(Network::random(cardArchitecture(), Random(1)), deal(0, 5)),
                    0.05);
    }

    void anIllegalActionIsLeftOutOfThePolicy()
    {
        const Network network = Network::random(cardArchitecture(), Random(1));
        const Example example = deal(3, 5);
        Activations activations;
        network.forward(example.input, activations);
        const auto chances =
            predictionsOf(network, activations, PolicyHead, example.labels[PolicyHead]);
        QCOMPARE(chances[0] + chances[1], 1.0F);

        Gradient gradient(network);
        gradient.add(example);
        const auto isMoved = [&](int action) {
            return std::ranges::any_of(gradient.sum().head(PolicyHead)[action],
                                       [](float slope) { return slope != 0; });
        };
        QVERIFY(isMoved(0) && !isMoved(1) && isMoved(2));
    }

    void aValueAndAPolicyAreLearntTogether()
    {
        const Run run = runOf(cardRecipe(), {.rounds = 4, .games = 30});
        QCOMPARE(run.reports.size(), 4U);
        QCOMPARE_GT(run.reports.front().lossesBefore[UtilityHead].squaredError, 0.9);
        QCOMPARE_GT(run.reports.front().lossesBefore[PolicyHead].crossEntropy, 0.6);
        QCOMPARE_LT(run.reports.back().lossesAfter[UtilityHead].squaredError, 0.05);
        QCOMPARE_LT(run.reports.back().lossesAfter[PolicyHead].crossEntropy, 0.05);
    }

    void learningByRoteDoesNotShowInTheScore()
    {
        Architecture architecture("lottery", {{Head::Kind::Value, "utility"}});
        architecture.embedding("hidden", 2000, 32);
        const Run run = runOf({architecture, playLottery, 50, 0.05F, 10'000}, {.games = 100});
        QCOMPARE(run.reports.front().newExamples, 90 * 50);
        QCOMPARE_GT(run.reports.front().lossesAfter[UtilityHead].squaredError, 0.7);

        const Random seeds(Random(Schedule().seed).next());
        const auto learntGame = playLottery(*run.network, 1, seeds.branch(1));
        QCOMPARE_LT(lossesOf(*run.network, learntGame)[UtilityHead].squaredError, 0.05);
    }

    void theSeedDecidesTheWeightsAndTheJobsDoNot()
    {
        const auto weightsOf = [](int jobs, Seed seed) {
            return runOf(cardRecipe(), {.rounds = 2, .games = 10, .jobs = jobs, .seed = seed})
                .network->weights();
        };
        QVERIFY(weightsOf(1, 1) == weightsOf(3, 1));
        QVERIFY(weightsOf(1, 1) != weightsOf(1, 2));
    }

    void aListenersErrorEndsTheTraining()
    {
        int rounds = 0;
        const auto refuse = [&](const RoundReport &, const Network &) -> Status {
            ++rounds;
            return Error{"the disk is full"};
        };
        VERIFY_REFUSED(
            train(Network(cardArchitecture()), cardRecipe(), {.rounds = 5, .games = 10}, refuse),
            "the disk is full");
        QCOMPARE(rounds, 1);
    }
};

QTEST_GUILESS_MAIN(TrainingTest)

} // namespace training_test

#include "training_test.moc"
