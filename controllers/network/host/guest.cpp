#include "controllers/network/host/guest.h"

namespace tf {

Guest::Guest(ChannelPtr channel, const JoinRequest &request, std::optional<int> seat,
             bool isWatcher, Handler handler)
    : seat(seat), isWatcher(isWatcher), name(request.name), m_channel(std::move(channel)),
      m_handler(std::move(handler)), m_keepsInTouch(request.keepsInTouch)
{
    connect(m_channel.get(), &Channel::received, this, &Guest::read);
    connect(m_channel.get(), &Channel::lost, this, &Guest::drop);
    connect(&m_silence, &QTimer::timeout, this, &Guest::drop);
    if (request.keepsInTouch && !m_channel->peer().isEmpty())
        m_silence.start(std::chrono::seconds(10));
}

void Guest::send(const QByteArray &line) const
{
    if (m_channel)
        m_channel->send(line);
}

void Guest::dismiss(const QString &cause)
{
    if (m_channel)
        turnAway(std::move(m_channel), cause);
    drop();
}

void Guest::read(const QByteArray &line)
{
    constexpr int longestOp = 20;
    if (m_silence.isActive())
        m_silence.start();
    if (line.size() > longestGuestLine)
        return dismiss(tr("a line may have at most %1 KiB").arg(longestGuestLine >> 10));
    const auto object = parseJsonObject(line);
    JsonFields fields(object ? *object : QJsonObject());
    const QString op = fields.text("op");
    const Status done = object ? carryOut(op, fields) : object.error();
    if (done)
        return;
    // With the op and its number, the guest can tell which line is meant.
    const QJsonValue number = object ? object->value("n") : QJsonValue();
    const QJsonObject refusal{{"event", "refused"},
                              {"op", op.left(longestOp)},
                              {"n", number.isDouble() ? number : QJsonValue()},
                              {"error", done.error().message}};
    if (m_refusals.take())
        send(jsonText(refusal));
    else
        dismiss(done.error().at(tr("too many lines were refused, the last because")).message);
}

Status Guest::carryOut(const QString &op, JsonFields &fields)
{
    if (!fields.status())
        return fields.status();
    if (op == "ping") {
        send(R"({"event":"pong"})");
    } else if (op == "done") {
        m_hasSaidDone = true;
        emit changed();
    } else {
        return m_handler(*this, op, fields);
    }
    return {};
}

void Guest::drop()
{
    m_silence.stop();
    m_channel.reset();
    emit changed();
}

} // namespace tf
