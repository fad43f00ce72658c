#pragma once

#include <QByteArrayList>
#include <QJsonObject>
#include <QObject>

#include <functional>
#include <memory>

namespace tf {

inline constexpr qsizetype longestGuestLine = 64 << 10;
inline constexpr qsizetype longestHostLine = 64 << 20;

/// One end of a connection that carries lines. Its signals come from the event loop, a line at a
/// time, so no talker keeps the others waiting.
class Channel : public QObject
{
    Q_OBJECT

public:
    struct Closer
    {
        void operator()(Channel *channel) const;
    };

    /// Never waits. If the other end has stopped reading, the channel is lost.
    virtual void send(const QByteArray &line) = 0;
    /// The same for several lines, in one write where that is cheaper.
    virtual void sendAll(const QByteArrayList &lines);
    void sendJson(const QJsonObject &object);
    /// The machine at the other end.
    virtual QString peer() const = 0;

    /// Runs the event loop until the channels that were let go have sent what they held.
    static void finishClosing();

signals:
    /// For the end that dialled: the other is who it should be.
    void opened();
    /// Part of a line has come. A long one may take a while.
    void progressed();
    /// One that is longer than the limit comes cut short, but still longer.
    void received(const QByteArray &line);
    /// It is final if dialling again would not help.
    void lost(const QString &cause, bool isFinal);

private:
    /// Deletes the channel, once what was sent has gone.
    virtual void close() = 0;
};

using ChannelPtr = std::unique_ptr<Channel, Channel::Closer>;
using Dial = std::function<ChannelPtr()>;

} // namespace tf
