#include "controllers/network/nearby/knocker.h"

#include "controllers/network/nearby/door.h"
#include "controllers/network/nearby/short_code.h"
#include "model/base/json.h"
#include "model/base/text.h"

namespace tf {

Knocker::Knocker(ChannelPtr channel, Invite invite, const QString &name)
    : m_channel(std::move(channel)), m_invite(std::move(invite))
{
    connect(m_channel.get(), &Channel::opened, this, [this, name] {
        m_channel->sendJson(
            {{"op", Door::op}, {"name", name}, {"commitment", commitmentTo(m_nonce)}});
    });
    connect(m_channel.get(), &Channel::received, this, &Knocker::hear);
    connect(m_channel.get(), &Channel::lost, this, &Knocker::fail);
}

void Knocker::hear(const QByteArray &line)
{
    constexpr int longestRefusal = 300;
    const auto object = line.size() <= longestGuestLine ? parseJsonObject(line) : Error{};
    const QJsonObject fields = object ? *object : QJsonObject();
    if (fields["event"] == "nonce" && !m_hasRevealed)
        reveal(fields["nonce"].toString());
    else if (fields["event"] == "admitted" && m_hasRevealed)
        takeToken(fields["token"].toString());
    else if (fields["event"] == "refused")
        fail(plainLine(fields["error"].toString(), longestRefusal));
    else
        fail(tr("cannot read what the host sent"));
}

void Knocker::reveal(const QString &hostNonce)
{
    m_hasRevealed = true;
    m_channel->sendJson({{"op", "reveal"}, {"nonce", m_nonce}});
    emit codeAgreed(shortCode(m_invite.key, m_nonce, hostNonce));
}

void Knocker::takeToken(const QString &token)
{
    m_invite.token = token;
    const auto invite = Invite::parse(m_invite.text());
    if (!invite)
        return fail(tr("cannot read what the host sent"));
    m_channel.reset();
    emit admitted(*invite);
}

void Knocker::fail(const QString &cause)
{
    m_channel.reset();
    emit failed(cause);
}

} // namespace tf
