#include "controllers/network/host/guest.h"

#include "controllers/protocol/message_json.h"
#include "controllers/protocol/request_json.h"
#include "model/base/json.h"

namespace tf {

Guest::Guest(ChannelPtr channel, const request::Join &request, std::optional<int> seat,
             Handler handler)
    : seat(seat), name(request.name), m_channel(std::move(channel)), m_handler(std::move(handler)),
      m_keepsInTouch(request.keepsInTouch)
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
    const auto object = parseGuestLine(line);
    if (line.size() > longestGuestLine)
        return dismiss(object.error().message);
    const auto request = object ? requestFromJson(*object) : object.error();
    const Status done = request ? carryOut(*request) : request.error();
    if (done)
        return;
    // With the op and its number, the guest can tell which line is meant.
    const QJsonObject fields = object ? *object : QJsonObject();
    const message::Refused refusal{done.error().message, fields["op"].toString().left(longestOp),
                                   fields["n"].isDouble() ? std::optional(fields["n"].toDouble())
                                                          : std::nullopt};
    if (m_refusals.take())
        send(jsonText(messageJson(refusal)));
    else
        dismiss(done.error().at(tr("too many lines were refused, the last because")).message);
}

Status Guest::carryOut(const Request &request)
{
    if (std::holds_alternative<request::Ping>(request)) {
        send(jsonText(messageJson(message::Pong{})));
    } else if (std::holds_alternative<request::Done>(request)) {
        m_hasSaidDone = true;
        emit changed();
    } else if (std::holds_alternative<request::Say>(request) && !m_remarks.take()) {
        return Error{tr("that is too much chat at once; wait a moment")};
    } else {
        return m_handler(*this, request);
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
