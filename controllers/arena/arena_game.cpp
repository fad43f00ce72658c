#include "controllers/arena/arena_game.h"

#include "controllers/table/clocks.h"
#include "controllers/table/host.h"
#include "model/base/json.h"

namespace tf {
namespace {

/// The clocks of an arena's game. Their time passes only by what each answer took, so nobody pays
/// for starting up. A seat whose time runs out has lost.
class ArenaClocks : public TimeSource
{
public:
    explicit ArenaClocks(Host &host)
        : m_host(host), m_clocks(host, *this, [&host] {
              const auto seat = host.match()->toMove();
              return seat ? Clocks::Turn{{*seat}, {*seat}} : Clocks::Turn{};
          })
    {
        connect(&host, &Host::started, &m_clocks, &Clocks::follow);
        connect(&host, &Host::answered, this, [this](int, Host::Milliseconds time) {
            m_thought += time;
            emit jumped();
        });
        connect(&m_clocks, &Clocks::turnRanOut, this,
                [&host](int seat) { [[maybe_unused]] const Status lost = host.timeOut(seat); });
    }

    /// A program is waited for as long as its clock runs.
    Host::Terms afford(const Host::Terms &terms) const
    {
        Host::Terms afforded = *m_clocks.afford(terms);
        afforded.allowances.grace = m_clocks.reading()->timeLeft[*m_host.match()->toMove()];
        return afforded;
    }

    Moment now() const override
    {
        return Moment(std::chrono::floor<std::chrono::milliseconds>(m_thought));
    }

private:
    Host &m_host;
    Host::Milliseconds m_thought{0};
    Clocks m_clocks;
};

Setup setupOfFixture(const ArenaPlan &plan, const Fixture &fixture, Seed seed)
{
    Setup setup = plan.setup;
    setup.seed = seed;
    for (int seat = 0; seat < plan.seatCount(); ++seat) {
        const Entrant &entrant = plan.entrants[fixture.players[seat]];
        setup.seats[seat].player = entrant.player;
        if (!entrant.name.isEmpty())
            setup.seats[seat].name = entrant.name;
    }
    return setup;
}

} // namespace

GameRecord PlayedGame::record() const
{
    GameRecord record{.fixture = fixture,
                      .seed = match.setup().seed,
                      .outcome = *match.outcome(),
                      .actions = match.length(),
                      .turns = match.lastEntry()->turn,
                      .times = times};
    // The last position tells apart games that chance alone made differ.
    record.fingerprint =
        qHashMulti(0, fixture.players, jsonText(match.view(Viewer::spectator())->toJson()));
    for (const Match::Entry &entry : match.entries()) {
        record.fingerprint = qHash(entry.played.action, record.fingerprint);
        if (!entry.forfeit.isEmpty())
            record.forfeits << Forfeit{fixture.number, fixture.players[entry.seat], entry.forfeit};
        if (entry.isOnTime)
            record.outOfTime << fixture.players[entry.seat];
    }
    return record;
}

Expected<PlayedGame> playFixture(const ArenaPlan &plan, const Fixture &fixture,
                                 const Memories &memories, ProgramPool &programs,
                                 const std::function<bool()> &isCancelled,
                                 const std::function<LogWriter(int seat)> &logFor)
{
    Random luck = Random(plan.setup.seed).branch(fixture.deal);
    const auto entrantIn = [&](int seat) { return plan.entrants[fixture.players[seat]]; };
    QSet<int> asked;
    std::optional<ArenaClocks> clocks;
    Host host({.botSeeds = luck.branch(1 + fixture.unswappedVisit()),
               .isCancelled = isCancelled,
               .logFor = logFor,
               .slotFor = [&](int seat) { return &programs.slotOf(fixture.players[seat]); }},
              [&]() -> std::optional<Host::Terms> {
                  if (isCancelled())
                      return std::nullopt;
                  const Match &match = *host.match();
                  const int seat = *match.toMove();
                  if (match.cursor() < plan.openingActions)
                      return Host::Terms{.action =
                                             match.view(Viewer::atSeat(seat))->randomAction(luck)};
                  asked << fixture.players[seat];
                  Host::Terms terms{entrantIn(seat).limits, plan.allowances};
                  terms.limits.stop = plan.stop;
                  terms.limits.past = memories.value(fixture.players[seat]);
                  return clocks ? clocks->afford(terms) : terms;
              });

    QList<Timing> times(plan.seatCount());
    QObject::connect(&host, &Host::answered, [&](int seat, Host::Milliseconds time) {
        const bool beginsTurn = !host.match()->isMidTurn() || times[seat].turns == 0;
        times[seat].merge({1, beginsTurn ? 1 : 0, time.count(), time.count()});
    });
    Status status;
    QList<Forfeit> failedStarts;
    QObject::connect(&host, &Host::failed, [&](const QString &cause, Fault fault) {
        if (const int player = fixture.players[*host.match()->toMove()];
            fault == Fault::CannotStart) {
            failedStarts << Forfeit{fixture.number, player, cause};
            asked.remove(player);
        }
        if (const Status ruled = host.forfeit(cause); !ruled)
            status = ruled;
    });

    // After the timing above, which reads the match as it was when the answer came.
    if (plan.setup.clock)
        clocks.emplace(host);

    host.start(Match(setupOfFixture(plan, fixture, luck.next())));
    clocks.reset();
    programs.endGame(fixture.players);
    if (!status)
        return status.error();
    return PlayedGame{fixture, host.match()->copy(), times, asked, failedStarts};
}

} // namespace tf
