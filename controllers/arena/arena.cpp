#include "controllers/arena/arena.h"

#include "controllers/arena/parallel.h"
#include "controllers/arena/player_logs.h"
#include "controllers/arena/result_sheet.h"
#include "controllers/arena/run_saves.h"
#include "controllers/arena/start_check.h"
#include "controllers/arena/tally.h"
#include "controllers/entrants/bot_files.h"
#include "model/base/text.h"
#include "model/storage/past_games.h"

#include <QSet>

#include <atomic>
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
          m_fixtures(m_plan), m_sheet(m_plan), m_tally(m_plan, std::move(onProgress))
    {}

    ArenaResult run()
    {
        const std::stop_callback passOn(std::exchange(m_plan.stop, m_stop.get_token()),
                                        [this] { m_stop.request_stop(); });
        surveyEntrants();
        if (m_plan.resumes)
            recall();
        const int count = m_fixtures.seriesCount();
        std::atomic<int> next = 0;
        forEachInParallel(std::min(count, m_plan.jobs), m_plan.jobs, [&](int) {
            ProgramPool programs(m_surroundings, m_plan.mostKeptAlive);
            for (int index = next++; index < count && !isOver(); index = next++)
                playSeries(m_fixtures.gamesOf(m_fixtures.seriesAt(index)), programs);
            return false;
        });
        if (!isOver())
            heed(m_startCheck.status());
        ArenaResult result = m_tally.result();
        result.status = m_status;
        result.unplannedSaves = m_unplannedSaves;
        result.outdatedGames = m_outdatedGames;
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

    void surveyEntrants()
    {
        QStringList hidden = m_plan.privatePaths;
        if (saves())
            hidden << m_plan.saveFolder;
        const QList<BotFiles> files = surveyBotFiles(m_plan.entrants, hidden);
        for (const BotFiles &each : files)
            hidden += each.paths;
        for (qsizetype player = 0; player < files.size(); ++player) {
            const Entrant &entrant = m_plan.entrants.at(player);
            m_versions << BotVersion{m_plan.idOf(entrant), files[player].digests};
            m_surroundings << OutsideBot::Surroundings{entrant.folder};
            if (m_plan.sandbox && entrant.player.isProgram())
                m_surroundings.last().wrapper =
                    m_plan.sandbox->wrapper(entrant.folder, files[player].paths, hidden);
        }
    }

    /// Reads them all before it counts any, so that a refusal leaves the sheet as it was.
    void recall()
    {
        std::vector<GameRecord> games;
        QSet<int> outdated;
        for (const int number : savedNumbers(m_plan)) {
            if (isOver())
                return;
            if (!m_plan.shard.has(m_fixtures.seriesOf(number)))
                continue;
            const auto game =
                loadGameOfRun(m_plan, fixtureOfRun(m_plan, m_fixtures, number), m_thisGameAlone);
            if (!game) {
                heed(game.error());
                return;
            }
            games.push_back(game->record());
            for (const int player : changedSince(*game)) {
                ++m_outdatedGames[player];
                outdated << number;
            }
        }
        if (m_plan.changedBots == ArenaPlan::ChangedBots::Refuse && !outdated.isEmpty()) {
            heed(explainChanges());
            return;
        }
        const bool replays = m_plan.changedBots == ArenaPlan::ChangedBots::Replay;
        if (replays)
            m_outdatedGames.clear();
        for (const GameRecord &game : games) {
            if (replays && outdated.contains(game.fixture.number)) {
                heed(supersedeGameOfRun(m_plan, game.fixture.number));
            } else {
                m_recalled << game.fixture.number;
                count(game);
            }
        }
    }

    /// The players whose bots are no longer those that played it.
    QList<int> changedSince(const PlayedGame &game) const
    {
        QList<int> changed;
        for (int seat = 0; seat < m_plan.seatCount(); ++seat) {
            const BotVersion &then = game.versions[seat];
            const BotVersion &now = m_versions[game.fixture.players[seat]];
            if (then.id != now.id || digestsDiffer(then.digests, now.digests))
                changed << game.fixture.players[seat];
        }
        return changed;
    }

    Error explainChanges()
    {
        QStringList changes;
        const QMap<int, int> counts = std::exchange(m_outdatedGames, {});
        for (auto each = counts.begin(); each != counts.end(); ++each)
            changes << Tr::tr("the bot of %1 has changed since it played %n game(s)", nullptr,
                              each.value())
                           .arg(quoted(m_plan.entrants.at(each.key()).label()));
        return {Tr::tr("%1. Add --changed replay to play those again, or --changed keep to count "
                       "them as they are")
                    .arg(changes.join("; "))};
    }

    void playSeries(const QList<int> &numbers, ProgramPool &programs)
    {
        const auto isRecalled = [this](int number) { return m_recalled.contains(number); };
        if (std::ranges::all_of(numbers, isRecalled))
            return;
        Memories memories;
        for (const int number : numbers) {
            const Fixture fixture = fixtureOfRun(m_plan, m_fixtures, number);
            auto game = isRecalled(number) ? loadGameOfRun(m_plan, fixture, m_thisGameAlone)
                                           : play(fixture, memories, programs);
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

    Expected<PlayedGame> play(const Fixture &fixture, const Memories &memories,
                              ProgramPool &programs) const
    {
        QList<LogWriter> logs;
        QList<BotVersion> versions;
        for (const int player : fixture.players) {
            logs << logOf(fixture.number, player);
            versions << m_versions[player];
        }
        auto game = playFixture(
            m_plan, fixture, memories, programs, [this] { return isOver(); },
            [&](int seat) { return logs.at(seat); });
        if (game)
            game->versions = versions;
        return game;
    }

    LogWriter logOf(int game, int player) const
    {
        QList<LogWriter> writers;
        if (m_logs)
            writers << m_logs(game, player);
        if (saves() && m_plan.entrants[player].player.isProgram())
            writers << logInFile(logPathOf(m_plan, game, player));
        return [writers](const QString &line) {
            for (const LogWriter &write : writers)
                write(line);
        };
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
    FixtureList m_fixtures;
    QList<BotVersion> m_versions; ///< By player, as is the next.
    QList<OutsideBot::Surroundings> m_surroundings;
    QMap<int, int> m_outdatedGames;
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
