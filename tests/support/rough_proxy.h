#pragma once

#include "model/base/random.h"

#include <QTcpServer>

namespace tf::test {

/// Passes connections on to a port of the loopback, delaying, splitting and cutting them at random.
class RoughProxy : public QTcpServer
{
public:
    RoughProxy(quint16 target, Seed seed);

    int cuts() const { return m_cuts; }

private:
    void incomingConnection(qintptr descriptor) override;
    void carry(QTcpSocket *from, QTcpSocket *to, QObject *connection);

    quint16 m_target;
    Random m_random;
    int m_cuts = 0;
};

} // namespace tf::test
