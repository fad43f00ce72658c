#include "controllers/network/wire/channel.h"

#include "model/base/json.h"

#include <QCoreApplication>

namespace tf {

void Channel::Closer::operator()(Channel *channel) const
{
    channel->disconnect();
    channel->setParent(QCoreApplication::instance());
    channel->close();
}

void Channel::sendAll(const QByteArrayList &lines)
{
    for (const QByteArray &line : lines)
        send(line);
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

} // namespace tf
