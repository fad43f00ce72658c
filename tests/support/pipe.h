#pragma once

#include "controllers/network/wire/channel.h"
#include "model/base/text.h"

#include <QPointer>

namespace tf {

class PipeEnd final : public Channel
{
public:
    explicit PipeEnd(QString peer = {}) : m_peer(std::move(peer)) {}

    void send(const QByteArray &line) override
    {
        tellOtherEnd([line](Channel &end) { emit end.received(line); });
    }
    QString peer() const override { return m_peer; }

    void leadTo(PipeEnd &other)
    {
        m_otherEnd = &other;
        tellOtherEnd([](Channel &end) { emit end.opened(); });
    }

private:
    void close() override
    {
        tellOtherEnd(
            [](Channel &end) { emit end.lost(Tr::tr("the connection was closed"), false); });
        deleteLater();
    }

    void tellOtherEnd(const std::function<void(Channel &)> &news)
    {
        if (Channel *end = m_otherEnd)
            QMetaObject::invokeMethod(end, [end, news] { news(*end); }, Qt::QueuedConnection);
    }

    QString m_peer;
    QPointer<Channel> m_otherEnd;
};

/// Both ends of a channel within the program. The far one takes the near one to be at that address.
inline std::pair<ChannelPtr, ChannelPtr> makePipe(const QString &nearAddress = {})
{
    auto *near = new PipeEnd;
    auto *far = new PipeEnd(nearAddress);
    near->leadTo(*far);
    far->leadTo(*near);
    return {ChannelPtr(near), ChannelPtr(far)};
}

} // namespace tf
