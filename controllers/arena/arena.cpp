#include "controllers/arena/arena.h"

#include "controllers/arena/parallel.h"
#include "controllers/arena/result_sheet.h"
#include "controllers/arena/run_saves.h"
#include "controllers/arena/start_check.h"
#include "controllers/arena/tally.h"
#include "model/storage/past_games.h"

#include <QSet>

#include <mutex>
#include <stop_token>

namespace tf {
namespace {

/// One run of a plan. An error in one game, or a verdict, stops the others too.
class Runner
{
public:
    Runner(ArenaPlan plan, std::function<bool()> isCancelled,
           std::function<void(const ArenaResult &)> onProgress, ArenaLogs logs)
        : m_plan(std::move(plan)), m_isCancelled(std::move(isCancelled)), m_logs(std::move(logs)),
          m_tables(m_plan.tables()), m_sheet(m_plan), m_tally(m_plan, std::move(onProgress))
    {}

    ArenaResult run()
    {
        const std::stop_callback passOn(std::exchange(m_plan.stop, m_stop.get_token()),
                                        [this] { m_stop.request_stop(); });
        if (m_plan.resumes)
            recall();
        forEachInParallel(isOver() ? 0 : m_plan.seriesCount(), m_plan.jobs, [this](int index) {
            playSeries(m_plan.gamesOf(m_plan.shard.index + index * m_plan.shard.count));
            return !isOver();
        });
        if (!isOver())
            heed(m_startCheck.status());
        ArenaResult result = m_tally.result();
        result.status = m_status;
        result.unplannedSaves = m_unplannedSaves;
        return result;
    }

private:
    bool isOver() const { return m_stop.stop_requested() || m_isCancelled(); }
    bool saves() const { return !m_plan.saveFolder.isEmpty(); }

    void heed(const Status &step)
    {
        if (!step && m_status) {
            m_status = step;
            m_stop.request_stop();
        }
    }

    /// Reads them all before it counts any, so that a refusal leaves the sheet as it was.
    void recall()
    {
        std::vector<GameRecord> games;
        for (const int number : savedNumbers(m_plan)) {
            if (isOver())
                return;
            if (!m_plan.shard.has(m_plan.seriesOf(number)))
                continue;
            const auto game =
                loadGameOfRun(m_plan, fixtureOfRun(m_plan, number, m_tables), m_thisGameAlone);
            if (!game) {
                heed(game.error());
                return;
            }
            games.push_back(game->record());
        }
        for (const GameRecord &game : games) {
            m_recalled << game.fixture.number;
            count(game);
        }
    }

    void playSeries(const QList<int> &numbers)
    {
        const auto isRecalled = [this](int number) { return m_recalled.contains(number); };
        if (std::ranges::all_of(numbers, isRecalled))
            return;
        Memories memories;
        for (const int number : numbers) {
            const Fixture fixture = fixtureOfRun(m_plan, number, m_tables);
            auto game = isRecalled(number) ? loadGameOfRun(m_plan, fixture, m_thisGameAlone)
                                           : play(fixture, memories);
            if (isOver())
                return;
            for (int seat = 0; game && number != numbers.last() && seat < m_plan.seatCount();
                 ++seat)
                remember(memories[fixture.players[seat]], game->match, seat);
            if (game && isRecalled(number))
                continue;
            for (const PlayedGame &admitted : admit(std::move(game)))
                keep(admitted);
        }
    }

    Expected<PlayedGame> play(const Fixture &fixture, const Memories &memories)
    {
        return playFixture(
            m_plan, fixture, memories, [this] { return isOver(); },
            [&](int seat) {
                return m_logs ? m_logs(fixture.number, fixture.players[seat])
                              : [](const QString &) {};
            });
    }

    /// A tournament goes on without a player that cannot start, since the rest can still be rated.
    std::vector<PlayedGame> admit(Expected<PlayedGame> game)
    {
        const std::scoped_lock lock(m_mutex);
        if (!game) {
            heed(game.error());
            return {};
        }
        if (m_plan.format != ArenaPlan::Format::OneTable)
            game->failedStarts.clear();
        auto admitted = m_startCheck.admit(std::move(*game));
        if (m_startCheck.hasGivenUp())
            heed(m_startCheck.status());
        return admitted;
    }

    void keep(const PlayedGame &game)
    {
        const Status kept = saves() ? saveGameOfRun(m_plan, game) : Status();
        const GameRecord record = game.record();
        const std::scoped_lock lock(m_mutex);
        heed(kept);
        count(record);
    }

    void count(const GameRecord &game)
    {
        if (saves())
            heed(m_sheet.add(game));
        if (game.fixture.visit >= m_plan.games) {
            ++m_unplannedSaves;
            return;
        }
        m_tally.add(game);
        if (const auto &test = m_tally.result().test; test && test->verdict())
            m_stop.request_stop();
    }

    ArenaPlan m_plan;
    Catalog m_thisGameAlone{{*m_plan.setup.game}};
    std::function<bool()> m_isCancelled;
    ArenaLogs m_logs;
    QList<QList<int>> m_tables;
    QSet<int> m_recalled;
    std::stop_source m_stop;

    std::mutex m_mutex; ///< For all below.
    ResultSheet m_sheet;
    Tally m_tally;
    StartCheck m_startCheck;
    Status m_status;
    int m_unplannedSaves = 0;
};

} // namespace

ArenaResult runArena(const ArenaPlan &plan, const std::function<bool()> &isCancelled,
                     const std::function<void(const ArenaResult &)> &onProgress,
                     const ArenaLogs &logs)
{
    return Runner(plan, isCancelled, onProgress, logs).run();
}

} // namespace tf
