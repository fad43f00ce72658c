#include "controllers/network/wire/tls.h"

#include "controllers/network/wire/racing_channel.h"
#include "controllers/network/wire/tls_channel.h"
#include "model/base/text.h"

#include <QHostInfo>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QSslKey>
#include <QTcpServer>

namespace tf {
namespace {

/// Not a QSslServer, which keeps silent connections out of sight and stops accepting once it has
/// enough of them. That would let anyone lock the guests out.
class TlsServer final : public Listener, public QTcpServer
{
public:
    TlsServer(const QSslConfiguration &configuration, Handler handler)
        : m_configuration(configuration), m_handler(std::move(handler))
    {
        constexpr int backlog = 1024;
        setListenBacklogSize(backlog);
        setProxy(QNetworkProxy::NoProxy);
        connect(this, &QTcpServer::acceptError, this, [this] {
            QTimer::singleShot(std::chrono::milliseconds(100), this, &QTcpServer::resumeAccepting);
        });
    }

    quint16 port() const override { return serverPort(); }

private:
    void incomingConnection(qintptr descriptor) override
    {
        m_handler(ChannelPtr(new TlsChannel(descriptor, m_configuration)));
    }

    QSslConfiguration m_configuration;
    Handler m_handler;
};

QHostAddress ownAddress(const QString &name)
{
    if (name.isEmpty())
        return QHostAddress::Any;
    return name == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(name);
}

} // namespace

ChannelPtr dialTls(const Invite &invite)
{
    if (!QHostAddress(invite.host.name).isNull())
        return ChannelPtr(new TlsChannel(invite, invite.host.name));

    auto *race = new RacingChannel;
    QHostInfo::lookupHost(invite.host.name, race, [race, invite](const QHostInfo &found) {
        QStringList addresses;
        for (const QHostAddress &address : found.addresses())
            addresses << address.toString();
        QList<Dial> dials;
        // With none, the dial by name fails and says why.
        for (const QString &address :
             addresses.isEmpty() ? QStringList{invite.host.name} : addresses)
            dials << [invite, address] { return ChannelPtr(new TlsChannel(invite, address)); };
        race->start(dials);
    });
    return ChannelPtr(race);
}

Expected<std::unique_ptr<Listener>> Listener::open(const Endpoint &endpoint,
                                                   const Identity &identity, Handler handler)
{
    const QString place = Tr::tr("cannot listen on %1").arg(endpoint.text());
    if (const Status available = TlsChannel::availability(); !available)
        return available.error();
    QSslConfiguration configuration = TlsChannel::configuration();
    configuration.setLocalCertificate(QSslCertificate(identity.certificate));
    configuration.setPrivateKey(QSslKey(identity.privateKey, QSsl::Ec));
    if (configuration.localCertificate().isNull() || configuration.privateKey().isNull())
        return Error{Tr::tr("the host's key cannot be read")}.at(place);
    const QHostAddress address = ownAddress(endpoint.name);
    if (address.isNull())
        return Error{Tr::tr("give one of this machine's addresses, as a number")}.at(place);

    auto server = std::make_unique<TlsServer>(configuration, std::move(handler));
    if (server->listen(address, endpoint.port))
        return std::unique_ptr<Listener>(std::move(server));
    if (server->serverError() == QAbstractSocket::AddressInUseError)
        return Error{Tr::tr("the port is in use; close the program that has it, or choose another "
                            "with --listen")}
            .at(place);
    return Error{server->errorString()}.at(place);
}

QStringList addressesOf(const Endpoint &listening)
{
    const QHostAddress bound = ownAddress(listening.name);
    if (bound != QHostAddress::Any && bound != QHostAddress::AnyIPv4
        && bound != QHostAddress::AnyIPv6)
        return {bound.toString()};
    QList<QHostAddress> addresses = QNetworkInterface::allAddresses();
    addresses.removeIf([&](const QHostAddress &address) {
        return address.isLinkLocal()
               || (bound == QHostAddress::AnyIPv4
                   && address.protocol() != QAbstractSocket::IPv4Protocol);
    });
    return addresses.isEmpty() ? QStringList{"127.0.0.1"} : likeliestFirst(addresses);
}

QStringList likeliestFirst(QList<QHostAddress> addresses)
{
    // A home network's address comes before a tunnel's. One that ends in 1 is a router's, so its
    // network is this machine's own: one of containers or virtual machines, or a hotspot.
    std::ranges::sort(addresses, {}, [](const QHostAddress &address) {
        const QString name = address.toString();
        return std::tuple(address.isLoopback(), address.protocol() != QAbstractSocket::IPv4Protocol,
                          name.endsWith(".1"), !name.startsWith("192.168."), name);
    });
    QStringList names;
    for (const QHostAddress &address : std::as_const(addresses))
        names << address.toString();
    return names;
}

} // namespace tf
