// The host is a process of its own, as it is in real use, and the guests are in this one.

#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "app/cli/bench/server_process.h"
#include "controllers/network/guest/guest_link.h"
#include "controllers/network/wire/tls.h"
#include "controllers/protocol/request_json.h"
#include "model/base/json.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTcpSocket>

#include <deque>
#include <list>

using namespace std::chrono_literals;

namespace tf {
namespace {

double medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

class HostProcess : public ServerProcess
{
public:
    explicit HostProcess(const QStringList &arguments)
        : ServerProcess(QStringList{"host"} + arguments)
    {}

    Invite invite(int seat) const
    {
        return *Invite::parse(opening()["invites"][seat]["invite"].toString());
    }
    Invite watch() const { return *Invite::parse(opening()["watch"].toString()); }
};

/// Counts positions without parsing them, which is the guests' own machines' work.
struct Tally
{
    explicit Tally(const Invite &invite) : channel(dialTls(invite))
    {
        QObject::connect(channel.get(), &Channel::opened, [this, invite] {
            channel->sendJson(
                {{"op", "join"}, {"protocol", protocolVersion}, {"token", invite.token}});
        });
        QObject::connect(channel.get(), &Channel::received, [this](const QByteArray &line) {
            positions +=
                line.first(std::min<qsizetype>(line.size(), 4096)).contains(R"("event":"position")")
                    ? 1
                    : 0;
        });
        waitUntil([this] { return positions > 0; });
    }

    ChannelPtr channel;
    int positions = 0;
};

/// From an action until the last of the others has its update.
double updateTime(const QStringList &rules, int seats, int watchers, int actions)
{
    const HostProcess host(QStringList{"betelgeuse", "--listen", "127.0.0.1:0", "--seed", "1",
                                       "--set", "turnLimit=2000", "--set",
                                       QString("players=%1").arg(seats)}
                           + rules);
    std::deque<Tally> guests;
    for (int guest = 0; guest < seats + watchers; ++guest)
        guests.emplace_back(guest < seats ? host.invite(guest) : host.watch());
    const QDeadlineTimer quiet(200ms);
    waitUntil([&] { return quiet.hasExpired(); });
    QList<double> times;
    for (int action = 0; action < actions; ++action) {
        for (Tally &guest : guests)
            guest.positions = 0;
        times << millisecondsOf([&] {
            guests[action % seats].channel->sendJson(
                {{"op", "play"}, {"n", action / seats}, {"action", "end"}});
            waitUntil([&] { return std::ranges::all_of(guests, &Tally::positions); });
        });
    }
    return medianOf(times);
}

/// From when a killed host listens again.
double returnTime(int rounds)
{
    const QString path = qEnvironmentVariable("XDG_DATA_HOME") + "/network.tfgame";
    auto host = std::make_unique<HostProcess>(
        QStringList{"evopawness", "--listen", "127.0.0.1:0", "--save", path});
    const Invite invite = host->invite(0);
    const GuestLink link([&] { return dialTls(invite); }, invite.token, {});
    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        waitUntil([&] { return link.isConnected(); });
        host.reset();
        const QDeadlineTimer outage(300 + 37 * round); // Out of step with the guest's attempts.
        waitUntil([&] { return outage.hasExpired() && !link.isConnected(); });
        host = std::make_unique<HostProcess>(QStringList{path});
        times << millisecondsOf([&] { waitUntil([&] { return link.isConnected(); }); });
    }
    return std::ranges::max(times);
}

std::pair<double, double> memoryAroundFlood(int connections)
{
    constexpr std::size_t mostAtOnce = 400;
    const HostProcess host({"evopawness", "--listen", "127.0.0.1:0"});
    const Tally first(host.invite(0));
    const double before = host.peakMiB();
    const QByteArray junk = QByteArray(60'000, '[') + '\n';
    std::list<QTcpSocket> idlers;
    std::list<ChannelPtr> talkers;
    for (int connection = 0; connection < connections; ++connection) {
        idlers.emplace_back().setProxy(QNetworkProxy::NoProxy);
        idlers.back().connectToHost(QHostAddress::LocalHost, host.watch().host.port);
        Channel *talker = talkers.emplace_back(dialTls(host.watch())).get();
        bool hasTried = false;
        const QObject scope;
        QObject::connect(talker, &Channel::lost, &scope, [&] { hasTried = true; });
        QObject::connect(talker, &Channel::opened, &scope, [&] {
            if (connection % 3 == 0)
                talker->sendJson(
                    {{"op", "join"}, {"protocol", protocolVersion}, {"token", host.watch().token}});
            for (int line = 0; line < 4 && connection % 3 != 2; ++line)
                talker->send(junk);
            hasTried = true;
        });
        waitUntil([&] { return hasTried; });
        if (idlers.size() > mostAtOnce) {
            idlers.pop_front();
            talkers.pop_front();
        }
    }
    const Tally second(host.invite(1));
    return {before, host.peakMiB()};
}

} // namespace

void benchNetwork(const BenchOptions &options)
{
    const int actions = options.isFull ? 1000 : 160;
    const auto row = [](const QString &what, double value, const char *unit) {
        print(QString("  %1 %2 %3").arg(what, -62).arg(value, 7, 'f', 1).arg(unit));
    };
    print("Network play over TLS on the loopback");
    row("From an action to the rival's update, median",
        updateTime({"--preset", "skirmish"}, 2, 0, actions), "ms");
    row("The same for all of 8 guests and 50 watchers, with 200 stars",
        updateTime({"--set", "width=64", "--set", "height=64", "--set", "stars=200"}, 8, 50,
                   actions),
        "ms");
    row("Back in the game once the host is, at worst", returnTime(options.isFull ? 20 : 4), "ms");
    const int connections = options.isFull ? 3000 : 300;
    const auto [calm, flooded] = memoryAroundFlood(connections);
    row("The host's peak memory with one guest", calm, "MiB");
    row(QString("The same after %1 idle connections and those with bad lines").arg(2 * connections),
        flooded, "MiB");
}

} // namespace tf
