#include "controllers/server/club_server.h"

#include "controllers/network/nearby/beacon.h"
#include "controllers/server/club.h"
#include "model/platform/open_files.h"

namespace tf::club {

namespace {

std::optional<Endpoint> storedEndpoint(ClubFile &file, const QString &key)
{
    const auto endpoint = Endpoint::parse(file.setting(key).toString());
    return endpoint ? std::optional(*endpoint) : std::nullopt;
}

} // namespace

Expected<std::unique_ptr<ClubServer>> ClubServer::open(const QString &folder,
                                                       const Catalog &catalog,
                                                       const Options &options, TimeSource &time)
{
    std::unique_ptr<ClubServer> server(new ClubServer(folder));
    if (const Status started = server->start(folder, catalog, options, time); !started)
        return started.error();
    return server;
}

ClubServer::ClubServer(const QString &folder) : m_log(folder)
{
    connect(this, &ClubServer::logged, this, [this](const QString &text) { m_log.add(text); });
    connect(this, &ClubServer::warned, this, &ClubServer::logged);
}

ClubServer::~ClubServer()
{
    const bool wasOpen = m_listener != nullptr;
    m_listener.reset();
    m_club.reset();
    if (wasOpen)
        m_log.add(tr("the club has closed"));
}

Status ClubServer::start(const QString &folder, const Catalog &catalog, const Options &options,
                         TimeSource &time)
{
    const auto fresh = Identity::create();
    if (!fresh)
        return fresh.error();
    auto opened = ClubFile::open(folder, {{"key", QString::fromUtf8(fresh->privateKey)},
                                          {"certificate", QString::fromUtf8(fresh->certificate)},
                                          {"invite", newToken()},
                                          {"organiser", newToken()},
                                          {"name", tr("Three Fronts club")}});
    if (!opened)
        return opened.error();
    ClubFile &file = **opened;
    const Identity identity{file.setting("key").toByteArray(),
                            file.setting("certificate").toByteArray()};
    m_club = std::make_unique<Club>(std::move(*opened), catalog, options.limits,
                                    identity.fingerprint(), time);
    connect(&file, &ClubFile::foundDamage, this, &ClubServer::warned);
    Batch &batch = m_club->context().batch;
    connect(&batch, &Batch::logged, this, &ClubServer::logged);
    connect(&batch, &Batch::warned, this, &ClubServer::warned);

    const auto listening = listen(options, identity);
    if (!listening)
        return listening.error();
    file.setSetting("listen", listening->text());
    if (options.address)
        file.setSetting("address", options.address->text());
    if (const QString title = plainLine(options.name, longestTitle); !title.isEmpty())
        file.setSetting("name", title);
    batch.commit();
    if (batch.isStalled())
        return Error{batch.problem()}.at(folder);

    Endpoint address =
        storedEndpoint(file, "address").value_or(Endpoint{addressesOf(*listening).first(), 0});
    if (address.port == 0)
        address.port = listening->port;
    m_club->entrance().setAddress(address);
    m_club->entrance().setDoorOpen(options.isAnnounced);
    if (options.isAnnounced)
        m_beacon = std::make_unique<Beacon>(
            *listening, Advert{name(), {}, listening->port, identity.fingerprint()});
    m_log.add(tr("the club is open on %1").arg(listening->text()));
    return {};
}

Expected<Endpoint> ClubServer::listen(const Options &options, const Identity &identity)
{
    const auto before = storedEndpoint(*m_club->context().file, "listen");
    Endpoint wanted = options.listening.value_or(before.value_or(Endpoint()));
    const auto open = [&](quint16 port) {
        return Listener::open({wanted.name, port}, identity,
                              [this](ChannelPtr channel) { take(std::move(channel)); });
    };
    raiseOpenFileLimit();
    // Members' programs come back to the port that they know.
    auto listener = open(wanted.port == 0 && before ? before->port : wanted.port);
    if (!listener && wanted.port == 0)
        listener = open(0);
    if (!listener)
        return listener.error();
    m_listener = std::move(*listener);
    wanted.port = m_listener->port();
    return wanted;
}

QString ClubServer::name() const
{
    return m_club->context().file->setting("name").toString();
}

Invite ClubServer::invite() const
{
    return m_club->entrance().invite();
}

Invite ClubServer::organisersInvite() const
{
    return m_club->entrance().organisersInvite();
}

void ClubServer::take(ChannelPtr channel)
{
    m_club->entrance().take(std::move(channel));
}

int ClubServer::loadedTables() const
{
    return m_club->room().loadedCount();
}

} // namespace tf::club
