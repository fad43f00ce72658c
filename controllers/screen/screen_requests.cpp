#include "controllers/screen/screen.h"

#include "controllers/table/party.h"
#include "controllers/table/undo_steps.h"
#include "model/base/overloaded.h"

namespace tf {

void Screen::handle(const Request &request)
{
    if (const Status done = m_table.match() ? carryOut(request) : Error{tr("no game is open")};
        !done)
        emit sent(message::Refused{done.error().message});
}

Status Screen::carryOut(const Request &request)
{
    using namespace request;
    Status status;
    std::visit(Overloaded{[&](const Play &asked) { status = play(asked); },
                          [&](Resign) { status = resign(); }, [&](HandOver) { handOver(); },
                          [&](LookAt asked) { status = lookAt(asked.step); },
                          [&](SkipToResult) { status = m_table.autoplay().skipToResult(); },
                          [&](const auto &) {
                              status = m_table.isShared() ? converse(request) : control(request);
                          }},
               request);
    return status;
}

/// What only those who have the table to themselves may ask.
Status Screen::control(const Request &request)
{
    using namespace request;
    constexpr int highestSpeed = 1000;
    Status status;
    std::visit(
        Overloaded{
            [&](Undo) { status = undo(); },
            [&](Redo) { status = seek(Ability::Redo, nextDecision(match(), m_feed->viewer())); },
            [&](Pause) { m_table.setPaused(true); }, [&](Resume) { m_table.setPaused(false); },
            [&](MoveNow) { m_table.moveNow(); },
            [&](SetSpeed asked) {
                m_table.autoplay().setSpeed(std::clamp(asked.factor, 1, highestSpeed));
            },
            [&](AcceptResignation) { status = acceptResignation(); },
            [&](RunProgram) { status = unblock(std::nullopt); },
            [&](const GiveSeat &asked) { status = unblock(asked.player); },
            [&](OpenLog) { m_logFeed.unseal(); },
            [&](MarkAssisted) { m_table.host().markAssisted(); },
            [&](const auto &) { status = converse(request); }},
        request);
    return status;
}

/// What is asked of the party.
Status Screen::converse(const Request &request)
{
    using namespace request;
    if (!m_party)
        return Error{tr("this is no network game")};
    const auto seat = ownSeat();
    Status status = Error{tr("that is not possible while others play elsewhere")};
    std::visit(
        Overloaded{
            [&](const Say &asked) { status = m_party->say(seat, tr("Host"), false, asked.text); },
            [&](Propose asked) { status = seat ? m_party->propose(*seat, asked.what) : status; },
            [&](Answer asked) { status = seat ? m_party->answer(*seat, asked.accepts) : status; },
            [&](ReplaceGuest asked) { status = m_party->replaceGuest(asked.seat, asked.level); },
            [](const auto &) {}},
        request);
    return status;
}

Status Screen::play(const request::Play &asked)
{
    if (invitesATry())
        return tryOut(asked.action);
    if (isLookingBack() && m_table.isShared())
        return Error{tr("you are looking back; go back to the game first")};
    if (isLookingBack())
        return Error{tr("you are looking back; choose Play From Here, or go back to the game")};
    const auto mover = match().toMove();
    if (mover && !actor() && m_table.hasBegun() && !m_table.judge().hasEndedPlay())
        return Error{tr("it is %1's turn").arg(match().setup().seats[*mover].name)};

    Status played = m_table.play(actor().value_or(0), asked);
    if (played)
        emit sent(message::Accepted{});
    return played;
}

Status Screen::tryOut(const QString &action)
{
    if (!m_try) {
        m_try = std::make_unique<Match>(match().copy());
        m_try->seek(shownCursor());
    }
    const auto legal = m_try->tryAt(m_try->cursor(), action);
    if (!legal)
        return legal.error();
    emit sent(message::Accepted{});
    if (match().game().hasLongTurns && *legal != match().game().endOfTurn) {
        m_cause = Frame::Cause::Seek;
        Status played = m_try->play(*legal);
        sendUpdate();
        return played;
    }
    QStringList turn;
    for (int cursor = shownCursor(); cursor < m_try->cursor(); ++cursor)
        turn << m_try->entries()[cursor].played.action;
    emit tried((turn << *legal).join(u';'));
    return {};
}

Status Screen::undo()
{
    if (!invitesATry())
        return seek(Ability::Undo, previousDecision(match(), m_feed->viewer()));
    // One press too many must not take back the game that is being studied.
    if (!m_try || m_try->cursor() == shownCursor())
        return Error{tr("there is nothing to take back")};
    m_try->seek(m_try->cursor() - 1);
    m_cause = Frame::Cause::Seek;
    sendUpdate();
    return {};
}

Status Screen::resign()
{
    const auto seat = resigner();
    Status resigned = seat ? m_table.resign(*seat) : Error{tr("no human can resign now")};
    if (resigned)
        emit sent(message::Accepted{});
    return resigned;
}

Status Screen::lookAt(int step)
{
    if (step < 0 || step > m_feed->stepCount())
        return Error{tr("the history has no step %1").arg(step)};
    if (step == shownStep())
        return {};
    m_cause = step == shownStep() + 1 ? Frame::Cause::Action : Frame::Cause::Seek;
    m_pastStep = step == m_feed->presentStep() ? std::nullopt : std::optional(step);
    m_table.host().proceed();
    return {};
}

void Screen::handOver()
{
    if (!awaitsHandOver())
        return;
    m_holder.handOver();
    showPresent(Frame::Cause::HandOver);
    m_table.host().proceed();
}

Status Screen::seek(Ability ability, std::optional<int> cursor)
{
    if (const Permissions may = permissions(); !cursor || !may.allows(ability))
        return Error{may.obstacleTo(ability)};
    m_table.seek(*cursor);
    return {};
}

Status Screen::acceptResignation()
{
    Status resigned = Error{tr("nobody offers to resign")};
    for (const int seat : m_table.bots().conceding)
        resigned = m_table.resign(seat);
    return resigned;
}

Status Screen::unblock(const std::optional<Player> &successor)
{
    const auto blocked = m_table.bots().blockedProgram;
    if (!blocked)
        return Error{tr("no program is waiting")};
    if (successor) {
        m_table.host().setPlayer(blocked->seat, *successor);
    } else {
        m_table.programs().trust({blocked->command});
        m_table.host().proceed();
    }
    return {};
}

} // namespace tf
