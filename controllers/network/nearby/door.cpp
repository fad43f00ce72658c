#include "controllers/network/nearby/door.h"

#include "controllers/network/nearby/short_code.h"
#include "controllers/network/wire/invite.h"
#include "controllers/protocol/message_json.h"
#include "model/base/json.h"
#include "model/base/text.h"
#include "model/core/seat.h"

using namespace std::chrono_literals;

namespace tf {

namespace {

constexpr auto longestExchange = 10s;

QJsonObject lastWord(const QString &cause)
{
    return messageJson(message::Refused{.reason = cause, .op = Door::op, .isFinal = true});
}

QString takesNobody()
{
    return Door::tr("nobody is being let in without an invite now");
}

} // namespace

Door::Door(QString key, TimeSource &time)
    : m_key(std::move(key)), m_time(time), m_sweep(time, [this] { dropOverdue(); })
{}

void Door::setOpen(bool isOpen)
{
    m_isOpen = isOpen;
    while (!m_isOpen && !m_callers.empty()) {
        [[maybe_unused]] const Status dismissed =
            dismiss(m_callers.begin()->first, lastWord(takesNobody()));
    }
}

void Door::take(ChannelPtr channel, const QJsonObject &line)
{
    JsonFields fields(line);
    const QString name = plainLine(fields.text("name", QString()), longestTypedName);
    const QString commitment = fields.text("commitment");
    if (const Status taken = fields.status() ? checkRoomFor(channel->peer()) : fields.status();
        !taken)
        return channel->sendJson(lastWord(taken.error().message));

    const int id = ++m_lastId;
    const QString nonce = newToken();
    connect(channel.get(), &Channel::received, this,
            [this, id](const QByteArray &next) { hear(id, next); });
    connect(channel.get(), &Channel::lost, this, [this, id] {
        m_callers.erase(id);
        emit changed();
    });
    channel->sendJson({{"event", "nonce"}, {"nonce", nonce}});
    m_callers.emplace(id, Caller{std::move(channel), Knock{id, name, {}}, commitment, nonce,
                                 m_time.now() + longestExchange});
    if (!m_sweep.isSet())
        m_sweep.start(1s);
}

QList<Knock> Door::knocks() const
{
    QList<Knock> waiting;
    for (const auto &[id, caller] : m_callers) {
        if (!caller.knock.code.isEmpty())
            waiting << caller.knock;
    }
    return waiting;
}

Status Door::admit(int id, const QString &token)
{
    if (const QList<Knock> waiting = knocks(); std::ranges::count(waiting, id, &Knock::id) == 0)
        return Error{tr("they are no longer waiting")};
    return dismiss(id, {{"event", "admitted"}, {"token", token}});
}

Status Door::refuse(int id)
{
    return dismiss(id, lastWord(tr("you were not let in")));
}

Status Door::checkRoomFor(const QString &peer)
{
    if (!m_isOpen)
        return Error{takesNobody()};
    const auto isFromPeer = [&](const auto &each) { return each.second.channel->peer() == peer; };
    if (std::ssize(m_callers) >= mostWaiting
        || std::ranges::count_if(m_callers, isFromPeer) >= mostFromOneMachine || !m_arrivals.take())
        return Error{tr("too many are asking to come in; try again in a moment")};
    return {};
}

void Door::hear(int id, const QByteArray &line)
{
    Caller &caller = m_callers.at(id);
    const auto object = parseJsonObject(line);
    const QString nonce = object ? object->value("nonce").toString() : QString();
    if (!object || object->value("op") != "reveal" || !caller.knock.code.isEmpty()
        || commitmentTo(nonce) != caller.commitment) {
        [[maybe_unused]] const Status dismissed =
            dismiss(id, lastWord(tr("a knock is followed by its nonce, and nothing else")));
        return;
    }
    caller.knock.code = shortCode(m_key, nonce, caller.nonce);
    caller.deadline = m_time.now() + longestWait;
    emit changed();
}

Status Door::dismiss(int id, const QJsonObject &lastLine)
{
    const auto caller = m_callers.find(id);
    if (caller == m_callers.end())
        return Error{tr("they are no longer waiting")};
    caller->second.channel->sendJson(lastLine);
    m_callers.erase(caller);
    emit changed();
    return {};
}

void Door::dropOverdue()
{
    QList<int> overdue;
    for (const auto &[id, caller] : m_callers) {
        if (caller.deadline <= m_time.now())
            overdue << id;
    }
    for (const int id : std::as_const(overdue)) {
        [[maybe_unused]] const Status dismissed =
            dismiss(id, lastWord(tr("nobody answered in time")));
    }
    if (!m_callers.empty())
        m_sweep.start(1s);
}

} // namespace tf
