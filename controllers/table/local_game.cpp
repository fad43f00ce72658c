#include "controllers/table/local_game.h"

#include "controllers/table/undo_steps.h"
#include "model/base/overloaded.h"
#include "model/match/action_text.h"

#include <algorithm>

namespace tf {

LocalGame::LocalGame(Seed botSeed, QObject *parent)
    : QObject(parent),
      m_host({.botSeeds = Random(botSeed),
              .thread = &m_thread,
              .logFor =
                  [this](int seat) {
                      return m_logInbox.writerFor(m_host.match()->setup().seats[seat].name);
                  }},
             [this] { return m_clocks.afford(m_autoplay.nextTerms()); }),
      m_autoplay(m_host, m_programs, Random(botSeed).branch(0)),
      m_clocks(m_host, [this] { return turn(); }), m_screen(m_host, m_autoplay, m_clocks),
      m_logFeed(m_host, m_programs, m_logInbox), m_repeater(m_host, m_screen)
{
    connect(&m_screen, &Screen::sent, this, &LocalGame::sent);
    connect(&m_logFeed, &LogFeed::sent, this, &LocalGame::sent);
    connect(&m_host, &Host::sought, this, &LocalGame::seatHumansInRemoteSeats);
    connect(&m_clocks, &Clocks::turnRanOut, this, [this] {
        [[maybe_unused]] const Status ended = m_host.play(m_host.match()->game().endOfTurn);
    });
}

void LocalGame::start(Match match, std::shared_ptr<const Objective> objective)
{
    m_autoplay.setObjective(std::move(objective));
    const bool isUnderWay = match.length() > 0 && match.toMove();
    m_host.start(std::move(match));
    // Nobody should lose time while they find their place again.
    if (isUnderWay && m_clocks.reading())
        m_autoplay.setPaused(true);
}

Clocks::Turn LocalGame::turn() const
{
    const auto mover = m_host.match()->toMove();
    const BotStatus bots = m_autoplay.status();
    return {mover ? QList{*mover} : QList<int>(), !bots.arePaused && !bots.blockedProgram
                                                      && !m_screen.isLookingBack()
                                                      && !m_screen.awaitsHandOver()};
}

/// A game that was played over a network goes on, from an earlier position, at this screen alone.
void LocalGame::seatHumansInRemoteSeats()
{
    for (int seat = 0; seat < m_host.match()->seatCount(); ++seat) {
        if (m_host.match()->setup().seats[seat].player.isRemote())
            m_host.setPlayer(seat, {});
    }
}

void LocalGame::handle(const Request &request)
{
    if (const Status done = m_host.match() ? carryOut(request) : Error{tr("no game is open")};
        !done)
        emit sent(message::Refused{done.error().message});
}

Status LocalGame::carryOut(const Request &request)
{
    using namespace request;
    constexpr int highestSpeed = 1000;
    const Match &match = *m_host.match();
    Status status;
    std::visit(
        Overloaded{
            [&](const Play &asked) { status = play(asked.action, false); },
            [&](const PlayUntilEvent &asked) {
                status = play(asked.action, !objective() || !objective()->tutorial());
            },
            [&](Resign) { status = resign(); }, [&](HandOver) { m_screen.handOver(); },
            [&](Undo) {
                status = seek(previousDecision(match, m_screen.viewer()),
                              tr("there is nothing to take back"));
            },
            [&](Redo) {
                status =
                    seek(nextDecision(match, m_screen.viewer()), tr("nothing has been undone"));
            },
            [&](LookAt asked) { status = m_screen.lookAt(asked.step); },
            [&](Pause) { m_autoplay.setPaused(true); },
            [&](Resume) { m_autoplay.setPaused(false); }, [&](MoveNow) { m_autoplay.moveNow(); },
            [&](SetSpeed asked) { m_autoplay.setSpeed(std::clamp(asked.factor, 1, highestSpeed)); },
            [&](SkipToResult) { status = m_autoplay.skipToResult(); },
            [&](AcceptResignation) { status = acceptResignation(); },
            [&](RunProgram) { status = unblock(std::nullopt); },
            [&](const GiveSeat &asked) { status = unblock(asked.player); },
            [&](OpenLog) { m_logFeed.unseal(); }, [&](MarkAssisted) { m_host.markAssisted(); }},
        request);
    return status;
}

Status LocalGame::play(const QString &action, bool isRepeated)
{
    const Match &match = *m_host.match();
    const auto mover = match.toMove();
    if (m_screen.invitesATry()) {
        const auto legal = match.tryAt(m_screen.shownCursor(), action);
        if (!legal)
            return legal.error();
        emit sent(message::Accepted{});
        emit tried(*legal);
        return {};
    }
    if (m_screen.isLookingBack())
        return Error{tr("you are looking back; choose Play From Here, or go back to the game")};
    if (mover && !m_screen.awaitsHuman())
        return Error{tr("it is %1's turn").arg(match.setup().seats[*mover].name)};
    if (Status expected = checkAgainstObjective(action); !expected)
        return expected;
    Status played = mover && isRepeated ? m_repeater.start(action) : m_host.play(action);
    if (played)
        emit sent(message::Accepted{});
    return played;
}

Status LocalGame::checkAgainstObjective(const QString &action) const
{
    if (!objective())
        return {};
    const int played = m_host.match()->cursor();
    const auto legal = normalizedAction(action) == resignWord
                           ? QString(resignWord)
                           : m_host.match()->tryAt(played, action);
    return legal ? objective()->allows(*legal, played) : legal.error();
}

Status LocalGame::resign()
{
    const auto seat = m_screen.resigner();
    Status resigned = seat ? m_host.resign(*seat) : Error{tr("no human can resign now")};
    if (resigned)
        emit sent(message::Accepted{});
    return resigned;
}

Status LocalGame::acceptResignation()
{
    const QList<int> seats = m_autoplay.status().conceding;
    Status resigned = Error{tr("nobody offers to resign")};
    for (const int seat : seats)
        resigned = m_host.resign(seat);
    return resigned;
}

Status LocalGame::seek(std::optional<int> cursor, const QString &obstacle)
{
    if (!cursor)
        return Error{obstacle};
    m_host.seek(*cursor);
    return {};
}

Status LocalGame::unblock(const std::optional<Player> &successor)
{
    const auto blocked = m_autoplay.status().blockedProgram;
    if (!blocked)
        return Error{tr("no program is waiting")};
    if (successor) {
        m_host.setPlayer(blocked->seat, *successor);
    } else {
        m_programs.trust({blocked->command});
        m_host.proceed();
    }
    return {};
}

} // namespace tf
