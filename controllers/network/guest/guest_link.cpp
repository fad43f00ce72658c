#include "controllers/network/guest/guest_link.h"

#include "controllers/network/wire/company.h"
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
constexpr int longestReason = 500;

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

void GuestLink::switchTo(const QString &token)
{
    m_token = token;
    m_actions.clear();
    m_sentCount.reset();
    hangUp();
    m_redial.start(0);
}

void GuestLink::play(const QString &action)
{
    constexpr qsizetype longestAction = 4096;
    if (action.size() > longestAction) {
        const QString reason = tr("an action may have at most %1 characters").arg(longestAction);
        emit actionRefused(reason);
        emit refused(reason);
        return;
    }
    m_actions << action;
    if (m_actions.size() == 1)
        sendNextAction();
}

void GuestLink::send(const QJsonObject &request)
{
    if (m_isJoined)
        m_channel->sendJson(request);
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
    m_channel->sendJson({{"op", "join"},
                         {"protocol", protocolVersion},
                         {"token", m_token},
                         {"name", m_name},
                         {"pings", true},
                         {"heard", m_lastRemark}});
}

void GuestLink::read(const QByteArray &line)
{
    m_silentBeats = 0;
    if (line.size() > longestHostLine)
        return lose(tr("the host sent a line of over %1 MiB").arg(longestHostLine >> 20), true);
    const auto object = parseJsonObject(line);
    const QString event = object ? object->value("event").toString() : QString();
    if (event == "refused")
        return takeRefusal(*object);
    const Place before = m_place;
    const Status understood = !object               ? object.error()
                              : event == "position" ? follow(*object)
                                                    : Status();
    if (!understood)
        return lose(understood.error().at(tr("cannot read what the host sent")).message, true);
    m_hostAnswersPings |= object->contains("round");
    if (event == "said")
        m_lastRemark = std::clamp(object->value("id").toInteger(), m_lastRemark, highestSerial);
    if (event != "position") {
        emit heard(event, *object);
        return;
    }

    const bool isBack = !std::exchange(m_isJoined, true);
    m_hasEverJoined = true;
    const bool wasPlayed = settleActions(before, isBack);
    if (object->value("over").toBool() && m_hostAnswersPings)
        send({{"op", "done"}});
    if (isBack)
        emit connectedChanged();
    emit heard(event, *object);
    if (wasPlayed)
        emit accepted();
}

Status GuestLink::follow(const QJsonObject &position)
{
    JsonFields fields(position);
    m_place = {fields.integer("n", 0, highestSerial, 0), fields.flag("yourTurn"),
               position.value("frame").toObject().value("turn").toInt(),
               position.value("round").toInt()};
    return fields.status();
}

/// True if the action that was on its way has been played.
bool GuestLink::settleActions(const Place &before, bool isBack)
{
    const bool wasPlayed = m_sentCount && m_place.count > *m_sentCount;
    if (wasPlayed)
        m_actions.removeFirst();
    if (wasPlayed || isBack)
        m_sentCount.reset();
    const bool isSameTurn =
        m_place.isOwnTurn && m_place.turn == before.turn && m_place.round == before.round;
    if (!isSameTurn && !m_sentCount) {
        m_actions.removeIf([&](const QString &action) {
            return m_place.round != before.round || normalizedAction(action) != resignWord;
        });
    }
    sendNextAction();
    return wasPlayed;
}

void GuestLink::takeRefusal(const QJsonObject &refusal)
{
    const QString reason = plainLine(refusal.value("error").toString(), longestReason);
    if (!m_isJoined || refusal.value("final").toBool())
        return lose(Error{reason}.at(tr("the host refused")).message, true);
    // One that came too late for its turn has been given up already.
    if (refusal.value("n").isDouble() && refusal.value("n").toInteger() != m_sentCount)
        return;
    // Our own host names the op, and another is sent nothing but actions.
    if (refusal.value("op").toString("play") == "play") {
        m_actions.clear();
        m_sentCount.reset();
        emit actionRefused(reason);
    }
    emit refused(reason);
}

void GuestLink::sendNextAction()
{
    if (!m_isJoined || m_sentCount || m_actions.isEmpty())
        return;
    m_sentCount = m_place.count;
    send({{"op", "play"}, {"n", m_place.count}, {"action", m_actions.first()}});
}

void GuestLink::checkPulse()
{
    ++m_silentBeats;
    if (m_isJoined && !m_hostAnswersPings)
        return;
    send({{"op", "ping"}});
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
