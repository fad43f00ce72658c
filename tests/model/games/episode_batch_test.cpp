#include "model/bots/episode_batch.h"
#include "tests/support/matches.h"

#include <stdexcept>

namespace episode_batch_test {

using namespace tf;
using namespace tf::test;

namespace {

/// The last observations of some games, each of which has taken its first choice again and again.
std::vector<float> observationsAfter(int steps, const EpisodeBatch::Plan &plan)
{
    constexpr int size = 9;
    const auto encoding = plan.setup.game->encodings.at(plan.version)(plan.setup.rules);
    const std::size_t choiceCount = encoding->choiceCount();
    std::vector<float> observations(std::size_t{size} * encoding->observationSize());
    std::vector<std::int8_t> masks(size * choiceCount);
    std::vector<float> rewards(std::size_t{size} * plan.rewardCount());
    std::array<std::int32_t, size> toMove{};
    std::array<bool, size> done{};
    EpisodeBatch::Plan sized = plan;
    sized.size = size;
    EpisodeBatch batch(sized, {observations, masks, toMove, rewards, done});
    bool isSound = bool(batch.reset(1, {}));
    for (int step = 0; step < steps && isSound; ++step) {
        std::array<std::int64_t, size> choices{};
        for (std::size_t game = 0; game < choices.size(); ++game) {
            const std::span mask = std::span(masks).subspan(game * choiceCount, choiceCount);
            choices.at(game) = std::ranges::find(mask, 1) - mask.begin();
        }
        isSound = bool(batch.step(choices, {}));
    }
    return isSound ? observations : std::vector<float>();
}

} // namespace

class EpisodeBatchTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEncodingPlaysTheSameOnAnyThreads()
    {
        for (const char *game : {"evopawness", "battleship", "betelgeuse"}) {
            EpisodeBatch::Plan plan{.setup = setupOf(game), .hasDenseRewards = true};
            plan.opponent = *Bot::of({Level::Casual}, *plan.setup.game, plan.setup.rules);
            for (; plan.version < std::ssize(plan.setup.game->encodings); ++plan.version) {
                plan.threads = 1;
                const std::vector<float> alone = observationsAfter(150, plan);
                QVERIFY(!alone.empty());
                plan.threads = 3;
                QVERIFY(observationsAfter(150, plan) == alone);
            }
        }
    }

    void aCrewDoesEachNumberOnceAndPassesOnAFailure()
    {
        Crew crew(3);
        std::vector<int> times(50);
        for (int job = 0; job < 200; ++job)
            crew.run(job % 2 == 0 ? 50 : 1, [&](int number) { ++times[number]; });
        QCOMPARE(times.front(), 200);
        QCOMPARE(std::ranges::count(times, 100), 49);
        const auto failing = [](int number) {
            if (number == 7)
                throw std::runtime_error("seven");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, crew.run(50, failing));
        QVERIFY_THROWS_NO_EXCEPTION(crew.run(7, failing));
    }
};

QTEST_GUILESS_MAIN(EpisodeBatchTest)

} // namespace episode_batch_test

#include "episode_batch_test.moc"
