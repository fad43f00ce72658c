#include "controllers/network/guest/guest_link.h"

#include "controllers/protocol/request_json.h"
#include "model/base/json.h"
#include "model/match/action_text.h"

using namespace std::chrono_literals;

namespace tf {
namespace {

constexpr auto redialPause = 250ms;
constexpr auto beat = 1s;
constexpr int mostSilentBeats = 10;
/// A dial that goes unanswered is given up sooner, as the next may find the way open.
constexpr int mostBeatsToRedial = 2;
constexpr int mostHangUps = 4;

} // namespace

GuestLink::GuestLink(Dial dial, QString token, QString name, bool hasJoinedBefore)
    : m_dial(std::move(dial)), m_token(std::move(token)), m_name(std::move(name)),
      m_hasEverJoined(hasJoinedBefore)
{
    m_redial.setSingleShot(true);
    connect(&m_redial, &QTimer::timeout, this, &GuestLink::dial);
    connect(&m_pulse, &QTimer::timeout, this, &GuestLink::checkPulse);
    m_redial.start(0);
}

void GuestLink::play(const QString &action, bool untilEvent)
{
    constexpr qsizetype longestAction = 4096;
    if (action.size() > longestAction) {
        const QString reason = tr("an action may have at most %1 characters").arg(longestAction);
        emit actionRefused(reason);
        emit refused(reason);
        return;
    }
    m_actions << request::Play{action, untilEvent};
    if (m_actions.size() == 1)
        sendNextAction();
}

void GuestLink::restore(const Backlog &backlog)
{
    m_position = backlog.position;
    m_actions = backlog.actions;
    // The first may have reached the host after all.
    if (!m_actions.isEmpty())
        m_sentCount = m_position.number;
}

void GuestLink::send(const Request &request)
{
    if (m_isJoined)
        m_channel->sendJson(requestJson(request));
}

void GuestLink::dial()
{
    m_channel = m_dial();
    m_isOpen = false;
    m_silentBeats = 0;
    m_pulse.start(beat);
    connect(m_channel.get(), &Channel::opened, this, &GuestLink::join);
    connect(m_channel.get(), &Channel::progressed, this, [this] { m_silentBeats = 0; });
    connect(m_channel.get(), &Channel::received, this, &GuestLink::read);
    connect(m_channel.get(), &Channel::lost, this, &GuestLink::lose);
}

void GuestLink::join()
{
    m_isOpen = true;
    m_channel->sendJson(requestJson(request::Join{m_token, m_name, true, m_lastRemark}));
}

void GuestLink::read(const QByteArray &line)
{
    m_silentBeats = 0;
    if (line.size() > longestHostLine)
        return lose(tr("the host sent a line of over %1 MiB").arg(longestHostLine >> 20), true);
    const auto object = parseJsonObject(line);
    const auto envelope = object ? envelopeFromJson(*object) : object.error();
    if (!envelope)
        return lose(envelope.error().at(tr("cannot read what the host sent")).message, true);
    if (const auto *refusal = std::get_if<message::Refused>(&*envelope))
        return takeRefusal(*refusal);
    if (const auto *header = std::get_if<PositionHeader>(&*envelope))
        return follow(*header, *object);
    if (const auto *remark = std::get_if<Remark>(&*envelope))
        m_lastRemark = std::max(m_lastRemark, remark->id);
    emit heard(*envelope, *object);
}

void GuestLink::follow(const PositionHeader &header, const QJsonObject &line)
{
    const PositionHeader before = std::exchange(m_position, header);
    const bool isBack = !std::exchange(m_isJoined, true);
    m_hasEverJoined = true;
    const bool wasPlayed = settleActions(before, isBack);
    if (header.isOver && header.round)
        send(request::Done{});
    if (isBack)
        emit connectedChanged();
    emit heard(header, line);
    if (wasPlayed)
        emit accepted();
}

/// True if the action that was on its way has been played.
bool GuestLink::settleActions(const PositionHeader &before, bool isBack)
{
    const bool wasPlayed = m_sentCount && m_position.number > *m_sentCount;
    if (wasPlayed)
        m_actions.removeFirst();
    if (wasPlayed || isBack)
        m_sentCount.reset();
    const bool isSameGame = m_position.round.value_or(0) == before.round.value_or(0);
    const bool isSameTurn = isSameGame && m_position.isOwnTurn && m_position.turn == before.turn;
    if (!isSameTurn && !m_sentCount) {
        m_actions.removeIf([&](const request::Play &play) {
            return !isSameGame || normalizedAction(play.action) != resignWord;
        });
    }
    sendNextAction();
    return wasPlayed;
}

void GuestLink::takeRefusal(const message::Refused &refusal)
{
    if (!m_isJoined || refusal.isFinal)
        return lose(Error{refusal.reason}.at(tr("the host refused")).message, true);
    // One that came too late for its turn has been given up already.
    if (refusal.number && refusal.number != m_sentCount)
        return;
    if (refusal.op == request::Play::op) {
        dropActions();
        emit actionRefused(refusal.reason);
    }
    emit refused(refusal.reason);
}

void GuestLink::sendNextAction()
{
    if (!m_isJoined || m_sentCount || m_actions.isEmpty())
        return;
    m_sentCount = m_actions.first().number = m_position.number;
    send(m_actions.first());
}

void GuestLink::checkPulse()
{
    ++m_silentBeats;
    if (m_isJoined && !m_position.round)
        return;
    send(request::Ping{});
    const bool isRedialling = m_hasEverJoined && !m_isOpen;
    if (m_silentBeats >= (isRedialling ? mostBeatsToRedial : mostSilentBeats))
        lose(tr("the host does not answer; try again, or ask whether it is still running"), false);
}

void GuestLink::lose(const QString &cause, bool isFinal)
{
    const bool wasJoined = m_isJoined;
    // One that had the right key, and hung up, is worth another try.
    const bool givesUp = isFinal || (!m_hasEverJoined && (!m_isOpen || ++m_hangUps > mostHangUps));
    hangUp();
    if (!givesUp)
        m_redial.start(wasJoined && m_quickRedials.take() ? 0ms : redialPause);
    if (wasJoined)
        emit connectedChanged();
    if (givesUp)
        emit failed(cause);
}

void GuestLink::hangUp()
{
    m_channel.reset();
    m_pulse.stop();
    m_redial.stop();
    m_isJoined = false;
}

} // namespace tf
