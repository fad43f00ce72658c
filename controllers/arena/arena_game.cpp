#include "controllers/arena/arena_game.h"

#include "controllers/table/host.h"
#include "model/base/json.h"

namespace tf {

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
    }
    return record;
}

Expected<PlayedGame> playFixture(const ArenaPlan &plan, const Fixture &fixture,
                                 const Memories &memories, const std::function<bool()> &isCancelled,
                                 const std::function<LogWriter(int seat)> &logFor)
{
    Random luck = Random(plan.setup.seed).branch(fixture.deal);
    const auto entrantIn = [&](int seat) { return plan.entrants[fixture.players[seat]]; };
    QSet<int> asked;
    Host host({.botSeeds = luck.branch(1 + fixture.unswappedVisit()),
               .isCancelled = isCancelled,
               .logFor = logFor},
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
                  return terms;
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

    Setup setup = plan.setup;
    setup.seed = luck.next();
    for (int seat = 0; seat < plan.seatCount(); ++seat)
        setup.seats[seat].player = entrantIn(seat).player;
    host.start(Match(setup));
    if (!status)
        return status.error();
    return PlayedGame{fixture, host.match()->copy(), times, asked, failedStarts};
}

} // namespace tf
