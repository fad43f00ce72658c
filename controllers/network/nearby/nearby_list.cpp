#include "controllers/network/nearby/nearby_list.h"

#include "controllers/network/nearby/multicast.h"
#include "model/base/text.h"
#include "model/core/game.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QSet>
#include <QUdpSocket>

using namespace std::chrono_literals;

namespace tf {

NearbyList::NearbyList(const Catalog &catalog, TimeSource &time)
    : m_catalog(catalog), m_time(time), m_sweep(time, [this] { dropSilent(); })
{}

Status NearbyList::listen(const Endpoint &listening)
{
    auto *socket = new QUdpSocket(this);
    socket->setProxy(QNetworkProxy::NoProxy);
    // Windows cannot bind to a group. Other windows on this machine may be listening too.
    const auto shared = QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint;
    if (!socket->bind(advertGroup(), defaultPort, shared)
        && !socket->bind(QHostAddress::AnyIPv4, defaultPort, shared))
        return Error{socket->errorString()}.at(Tr::tr("cannot listen to the local network"));

    QSet<uint> joined;
    for (const LocalNetwork &network : networksOf(listening)) {
        if (socket->joinMulticastGroup(advertGroup(), network.card))
            joined << uint(network.card.index());
    }
    if (joined.isEmpty())
        return Error{Tr::tr("this machine is on no local network")};

    // One at a time, so that a flood cannot keep the window waiting.
    connect(socket, &QUdpSocket::readyRead, this, [this, socket, joined] {
        const QNetworkDatagram datagram = socket->receiveDatagram(Advert::longestDatagram + 1);
        if (datagram.destinationAddress() == advertGroup()
            && joined.contains(datagram.interfaceIndex()))
            hear(datagram.data(), datagram.senderAddress().toString());
    });
    return {};
}

bool NearbyList::hear(const QByteArray &datagram, const QString &sender)
{
    const auto advert = Advert::decode(datagram);
    if (!advert)
        return false;
    const auto game = m_catalog.find(advert->game);
    if (!game && !advert->game.isEmpty())
        return false;

    const Sighting sighting{
        advert->key, {sender, advert->port}, advert->name, game ? (*game)->title : QString()};
    QList<Sighting> listed = rows();
    if (const auto known = std::ranges::find(listed, sighting.key, &Sighting::key);
        known != listed.end()) {
        // A host on two networks is listed once, and nobody else can redirect its entry.
        if (known->host != sighting.host)
            return false;
        *known = sighting;
    } else {
        const auto isFromSender = [&](const Sighting &each) { return each.host.name == sender; };
        if (listed.size() >= mostListed
            || std::ranges::count_if(listed, isFromSender) >= mostFromOneMachine)
            return false;
        listed << sighting;
    }
    m_lastHeard[sighting.key] = m_time.now();
    setRows(listed);
    if (!m_sweep.isSet())
        m_sweep.start(1s);
    return true;
}

QStringList NearbyList::headings() const
{
    return {Tr::tr("Name"), Tr::tr("What"), Tr::tr("Where")};
}

QVariant NearbyList::field(const Sighting &sighting, int column, int role) const
{
    const QStringList cells{sighting.name, sighting.isClub() ? Tr::tr("Club") : sighting.gameTitle,
                            sighting.host.name};
    if (role == Qt::AccessibleTextRole && column == 0)
        return cells.join(", ");
    return role == Qt::DisplayRole ? cells.value(column) : QVariant();
}

void NearbyList::dropSilent()
{
    std::erase_if(m_lastHeard, [this](const auto &heard) {
        return m_time.now() - heard.second > longestSilence;
    });
    QList<Sighting> listed = rows();
    listed.removeIf([this](const Sighting &each) { return !m_lastHeard.contains(each.key); });
    setRows(listed);
    if (!listed.isEmpty())
        m_sweep.start(1s);
}

} // namespace tf
