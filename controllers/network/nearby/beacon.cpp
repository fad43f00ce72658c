#include "controllers/network/nearby/beacon.h"

#include "controllers/network/nearby/multicast.h"

#include <QNetworkProxy>
#include <QUdpSocket>

namespace tf {

Beacon::Beacon(Endpoint listening, const Advert &advert)
    : m_listening(std::move(listening)), m_datagram(advert.encode())
{
    m_pulse.callOnTimeout([this] { send(); });
    m_pulse.start(std::chrono::seconds(1));
    send();
}

/// Networks come and go, so each round looks for them afresh.
void Beacon::send() const
{
    for (const LocalNetwork &network : networksOf(m_listening)) {
        QUdpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        if (!socket.bind(network.address))
            continue;
        socket.setMulticastInterface(network.card);
        socket.setSocketOption(QAbstractSocket::MulticastTtlOption, 1);
        socket.writeDatagram(m_datagram, advertGroup(), defaultPort);
    }
}

} // namespace tf
