#include "controllers/arena/arena.h"

#include "controllers/agents/outside_bot.h"
#include "controllers/arena/parallel.h"
#include "controllers/protocol/position_json.h"
#include "model/core/text.h"
#include "model/storage/save_file.h"

#include <QDir>

#include <map>
#include <mutex>

using namespace std::chrono_literals;

namespace tf {
namespace {

/// Plays one game of a plan.
class Bout
{
public:
    Bout(const ArenaPlan &plan, int number, const std::function<bool()> &isCancelled)
        : m_plan(plan), m_number(number), m_seats(int(plan.setup.seats.size())),
          m_isCancelled(isCancelled),
          m_roundSeeds(Random(plan.setup.seed).branch(plan.isPaired ? number / m_seats : number)),
          m_botSeeds(m_roundSeeds.branch(1 + number)), m_match(rotatedSetup()), m_times(m_seats)
    {}

    /// False if it was cancelled.
    bool play()
    {
        while (m_match.toMove() && m_match.cursor() < m_plan.openingActions) {
            const auto view = m_match.view(Viewer::atSeat(*m_match.toMove()));
            [[maybe_unused]] const Status played = m_match.play(view->randomAction(m_roundSeeds));
        }
        while (m_match.toMove() && !m_isCancelled()) {
            const int seat = *m_match.toMove();
            if (const Status played = playAction(seat); !played) {
                m_forfeits << ArenaResult::Forfeit{m_number + 1, playerIn(seat),
                                                   played.error().message};
                [[maybe_unused]] const Status resigned = m_match.resign(seat);
            }
        }
        return !m_isCancelled();
    }

    Status save() const
    {
        return m_plan.saveFolder.isEmpty() ? Status()
                                           : saveMatch(m_match, m_plan.pathOf(m_number + 1));
    }

    void addTo(ArenaResult &result) const
    {
        const Outcome outcome = *m_match.outcome();
        ++result.games;
        ++(outcome.winner() ? result.winsBySeat[*outcome.winner()] : result.draws);
        result.actions.add(m_match.length());
        result.turns.add(m_match.lastEntry()->turn);
        result.latest = {m_number + 1,
                         outcome.winner() ? std::optional(playerIn(*outcome.winner()))
                                          : std::nullopt,
                         m_match.lastEntry()->turn};
        for (const ArenaResult::Forfeit &forfeit : m_forfeits) {
            ++result.players[forfeit.player].forfeits;
            const auto later = std::ranges::upper_bound(result.forfeits, forfeit.game, {},
                                                        &ArenaResult::Forfeit::game);
            result.forfeits.insert(later - result.forfeits.begin(), forfeit);
        }
        if (result.forfeits.size() > ArenaResult::mostForfeitsListed)
            result.forfeits.resize(ArenaResult::mostForfeitsListed);
        for (int seat = 0; seat < m_seats; ++seat) {
            ArenaResult::Record &record = result.players[playerIn(seat)];
            const std::array tallies{&record.losses, &record.draws, &record.wins};
            ++*tallies.at(outcome.utility(seat) + 1);
            record.score.add(outcome.best.contains(seat) ? 1.0 / double(outcome.best.size()) : 0);
            record.milliseconds.merge(m_times[seat]);
        }
    }

private:
    int playerIn(int seat) const { return (seat + m_number) % m_seats; }

    Setup rotatedSetup()
    {
        Setup setup = m_plan.setup;
        setup.seed = m_roundSeeds.next();
        for (int seat = 0; seat < m_seats; ++seat)
            setup.seats[seat].player = m_plan.setup.seats[playerIn(seat)].player;
        return setup;
    }

    Status playAction(int seat)
    {
        if (!m_match.isMidTurn())
            m_spentThisTurn = {};
        const auto left = std::max(1ms, std::chrono::round<std::chrono::milliseconds>(
                                            m_plan.limits.time - m_spentThisTurn));
        const auto start = std::chrono::steady_clock::now();
        const auto action = choose(seat, left);
        const std::chrono::duration<double, std::milli> spent =
            std::chrono::steady_clock::now() - start;
        m_spentThisTurn += spent;
        m_times[seat].add(spent.count());
        if (!action)
            return action.error();
        const Status played = m_match.play(*action);
        return played ? played
                      : played.error().at(Tr::tr("illegal action %1").arg(quoted(*action)));
    }

    Expected<QString> choose(int seat, std::chrono::milliseconds time)
    {
        const Player &player = m_match.setup().seats[seat].player;
        if (player.level)
            return m_match.view(Viewer::atSeat(seat))
                ->think({*player.level, time, m_plan.limits.nodes, m_botSeeds.next(),
                         m_plan.limits.stop, m_plan.limits.threads})
                .action;
        return m_programs.try_emplace(seat, player.command)
            .first->second.ask(questionJson(m_match, time), time + m_plan.grace, m_isCancelled);
    }

    const ArenaPlan &m_plan;
    int m_number;
    int m_seats;
    const std::function<bool()> &m_isCancelled;
    Random m_roundSeeds; ///< The same for every rotation of one seed.
    Random m_botSeeds;
    Match m_match;
    std::map<int, OutsideBot> m_programs;
    std::chrono::duration<double, std::milli> m_spentThisTurn{};
    QList<Sample> m_times;
    QList<ArenaResult::Forfeit> m_forfeits;
};

} // namespace

ArenaPlan ArenaPlan::selfPlay(Setup setup, int games)
{
    for (Seat &seat : setup.seats)
        seat.player = {Level::Master};
    return {.setup = setup,
            .games = games,
            .limits = {.time = 2ms},
            .openingActions = setup.game->openingActions,
            .isPaired = false};
}

QString ArenaPlan::pathOf(int game) const
{
    return QDir(saveFolder)
        .filePath(QString("game-%1.%2").arg(game, 4, 10, QChar(u'0')).arg(saveSuffix));
}

ArenaResult runArena(const ArenaPlan &plan, const std::function<bool()> &isCancelled,
                     const std::function<void(const ArenaResult &)> &onProgress)
{
    ArenaResult result;
    result.players.resize(plan.setup.seats.size());
    result.winsBySeat.resize(plan.setup.seats.size());
    std::mutex mutex;
    forEachInParallel(plan.games, plan.jobs, [&](int number) {
        Bout bout(plan, number, isCancelled);
        if (!bout.play())
            return false;
        const Status saved = bout.save();
        const std::scoped_lock lock(mutex);
        bout.addTo(result);
        if (!saved)
            result.saving = saved;
        onProgress(result);
        return bool(result.saving);
    });
    return result;
}

} // namespace tf
