#include "controllers/arena/arena.h"

#include "controllers/arena/parallel.h"
#include "controllers/play/host.h"
#include "model/storage/save_file.h"

#include <QDir>

#include <mutex>
#include <stop_token>

using namespace std::chrono_literals;

namespace tf {
namespace {

/// Plays one game of a plan.
class ArenaGame
{
public:
    ArenaGame(const ArenaPlan &plan, int number, const std::function<bool()> &isCancelled,
              const ArenaLogs &logs)
        : m_plan(plan), m_number(number), m_seats(int(plan.setup.seats.size())),
          m_isCancelled(isCancelled),
          m_roundSeeds(Random(plan.setup.seed).branch(plan.isPaired ? number / m_seats : number)),
          m_host({.botSeeds = m_roundSeeds.branch(1 + number),
                  .isCancelled = isCancelled,
                  .logFor =
                      [this, &logs](int seat) {
                          return logs ? logs(m_number + 1, playerIn(seat)) : [](const QString &) {};
                      }},
                 [this] { return nextTerms(); }),
          m_times(m_seats)
    {
        QObject::connect(&m_host, &Host::answered, [this](int seat, Host::Milliseconds time) {
            m_times[seat].add(time.count());
        });
        QObject::connect(&m_host, &Host::failed, [this](const QString &cause, Fault fault) {
            if (fault == Fault::CannotStart)
                m_status = Error{cause};
            else
                forfeit(cause);
        });
    }

    /// An error if one of its programs cannot start.
    Status play()
    {
        m_host.start(Match(rotatedSetup()));
        return m_status;
    }

    Status save() const
    {
        return m_plan.saveFolder.isEmpty() ? Status()
                                           : saveMatch(match(), m_plan.pathOf(m_number + 1));
    }

    void addTo(ArenaResult &result) const
    {
        const Outcome outcome = *match().outcome();
        ++result.games;
        ++(outcome.winner() ? result.winsBySeat[*outcome.winner()] : result.draws);
        result.actions.add(match().length());
        result.turns.add(match().lastEntry()->turn);
        result.latest = {m_number + 1,
                         outcome.winner() ? std::optional(playerIn(*outcome.winner()))
                                          : std::nullopt,
                         match().lastEntry()->turn};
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
    const Match &match() const { return *m_host.match(); }
    int playerIn(int seat) const { return (seat + m_number) % m_seats; }

    Setup rotatedSetup()
    {
        Setup setup = m_plan.setup;
        setup.seed = m_roundSeeds.next();
        for (int seat = 0; seat < m_seats; ++seat)
            setup.seats[seat].player = m_plan.setup.seats[playerIn(seat)].player;
        return setup;
    }

    std::optional<Host::Terms> nextTerms()
    {
        if (m_isCancelled())
            return std::nullopt;
        if (match().cursor() >= m_plan.openingActions)
            return Host::Terms{m_plan.limits, m_plan.allowances};
        const auto view = match().view(Viewer::atSeat(*match().toMove()));
        return Host::Terms{.action = view->randomAction(m_roundSeeds)};
    }

    void forfeit(const QString &cause)
    {
        const int seat = *match().toMove();
        m_forfeits << ArenaResult::Forfeit{m_number + 1, playerIn(seat), cause};
        [[maybe_unused]] const Status resigned = m_host.resign(seat);
    }

    const ArenaPlan &m_plan;
    int m_number;
    int m_seats;
    const std::function<bool()> &m_isCancelled;
    Random m_roundSeeds; ///< The same for every rotation of one seed.
    Host m_host;
    Status m_status;
    QList<Sample> m_times;
    QList<ArenaResult::Forfeit> m_forfeits;
};

} // namespace

ArenaPlan ArenaPlan::selfPlay(Setup setup, int games)
{
    for (Seat &seat : setup.seats)
        seat.player = {Level::Master};
    setup.clock.reset();
    return {.setup = setup,
            .games = games,
            .limits = {.time = 2ms},
            .openingActions = usualOpening(setup),
            .isPaired = false};
}

QString ArenaPlan::pathOf(int game) const
{
    return QDir(saveFolder)
        .filePath(savePrefix + QString("%1.%2").arg(game, 4, 10, QChar(u'0')).arg(saveSuffix));
}

ArenaResult runArena(const ArenaPlan &plan, const std::function<bool()> &isCancelled,
                     const std::function<void(const ArenaResult &)> &onProgress,
                     const ArenaLogs &logs)
{
    ArenaResult result;
    result.players.resize(plan.setup.seats.size());
    result.winsBySeat.resize(plan.setup.seats.size());

    // An error in one game stops the others too.
    std::stop_source stop;
    const std::stop_callback passOn(plan.limits.stop, [&] { stop.request_stop(); });
    ArenaPlan stoppable = plan;
    stoppable.limits.stop = stop.get_token();
    const std::function<bool()> isOver = [&] { return stop.stop_requested() || isCancelled(); };

    std::mutex mutex;
    forEachInParallel(plan.games, plan.jobs, [&](int number) {
        ArenaGame game(stoppable, number, isOver, logs);
        const Status played = game.play();
        if (isOver())
            return false;
        const Status status = played ? game.save() : played;
        const std::scoped_lock lock(mutex);
        if (!status && stop.request_stop())
            result.status = status;
        if (played) {
            game.addTo(result);
            onProgress(result);
        }
        return bool(status);
    });
    return result;
}

} // namespace tf
