#include "controllers/network/nearby/multicast.h"

#include "controllers/network/wire/tls.h"

namespace tf {

QHostAddress advertGroup()
{
    return QHostAddress("239.255.43.117");
}

QList<LocalNetwork> networksOf(const Endpoint &listening)
{
    const QStringList reachable = addressesOf(listening);
    QList<LocalNetwork> networks;
    for (const QNetworkInterface &card : QNetworkInterface::allInterfaces()) {
        if (!card.flags().testFlag(QNetworkInterface::IsUp)
            || !card.flags().testAnyFlags(QNetworkInterface::CanMulticast
                                          | QNetworkInterface::IsLoopBack))
            continue;
        for (const QNetworkAddressEntry &entry : card.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol
                && reachable.contains(entry.ip().toString()))
                networks << LocalNetwork{card, entry.ip()};
        }
    }
    return networks;
}

} // namespace tf
