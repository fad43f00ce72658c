#include "tests/support/rough_proxy.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace tf::test {

RoughProxy::RoughProxy(quint16 target, Seed seed) : m_target(target), m_random(seed)
{
    setProxy(QNetworkProxy::NoProxy);
    if (!listen(QHostAddress::LocalHost))
        qFatal("%s", qPrintable(errorString()));
}

void RoughProxy::incomingConnection(qintptr descriptor)
{
    auto *connection = new QObject(this);
    auto *guest = new QTcpSocket(connection);
    auto *host = new QTcpSocket(connection);
    guest->setSocketDescriptor(descriptor);
    host->setProxy(QNetworkProxy::NoProxy);
    host->connectToHost(QHostAddress::LocalHost, m_target);
    carry(guest, host, connection);
    carry(host, guest, connection);
}

void RoughProxy::carry(QTcpSocket *from, QTcpSocket *to, QObject *connection)
{
    auto *next = new QTimer(connection);
    next->setSingleShot(true);
    const auto wake = [next] {
        if (!next->isActive())
            next->start(0);
    };
    connect(from, &QTcpSocket::readyRead, next, wake);
    connect(from, &QTcpSocket::errorOccurred, next, wake);
    connect(next, &QTimer::timeout, connection, [=, this, carried = qint64(0)]() mutable {
        const int waiting = int(from->bytesAvailable());
        if (waiting == 0 && from->state() == QAbstractSocket::UnconnectedState)
            connection->deleteLater();
        if (waiting == 0)
            return;
        // More rarely in a handshake, since a guest gives up on an address that never works.
        const bool isCut =
            m_random.chance(carried < 1000 ? 0.002 : 0.015) && (m_cuts > 0 || carried >= 1000);
        const QByteArray piece =
            from->read(isCut || m_random.chance(0.3) ? 1 + m_random.below(waiting) : waiting);
        carried += piece.size();
        to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        to->write(piece);
        to->flush();
        if (isCut) {
            ++m_cuts;
            from->abort();
            to->abort();
            connection->deleteLater();
            return;
        }
        next->start(m_random.chance(0.05) ? 1 + m_random.below(5) : 0);
    });
}

} // namespace tf::test
