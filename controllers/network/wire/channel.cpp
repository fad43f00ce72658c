#include "controllers/network/wire/channel.h"

#include "model/base/json.h"

#include <QCoreApplication>
#include <QPointer>

namespace tf {
namespace {

class PipeEnd final : public Channel
{
public:
    void send(const QByteArray &line) override
    {
        tellOtherEnd([line](Channel &end) { emit end.received(line); });
    }
    QString peer() const override { return {}; }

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

    QPointer<Channel> m_otherEnd;
};

} // namespace

void Channel::Closer::operator()(Channel *channel) const
{
    channel->disconnect();
    channel->setParent(QCoreApplication::instance());
    channel->close();
}

void Channel::sendJson(const QJsonObject &object)
{
    send(jsonText(object));
}

void Channel::finishClosing()
{
    const auto isAnyLeft = [] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return QCoreApplication::instance()->findChild<Channel *>() != nullptr;
    };
    while (isAnyLeft())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

std::pair<ChannelPtr, ChannelPtr> makePipe()
{
    auto *near = new PipeEnd;
    auto *far = new PipeEnd;
    near->leadTo(*far);
    far->leadTo(*near);
    return {ChannelPtr(near), ChannelPtr(far)};
}

} // namespace tf
