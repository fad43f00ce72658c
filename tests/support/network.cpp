#include "tests/support/network.h"

#include "model/storage/save_file.h"
#include "tests/support/pipe.h"

#include <QCoreApplication>

using namespace std::chrono_literals;

namespace tf::test {
namespace {

template <class T>
T orAbort(Expected<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return std::move(*result);
}

} // namespace

bool runUntil(const std::function<bool()> &isDone)
{
    const QDeadlineTimer deadline(60s);
    QTimer wake;
    wake.start(20ms);
    while (!isDone() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return isDone();
}

void settle()
{
    for (int hop = 0; hop < 8; ++hop)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

RawGuest::RawGuest(ChannelPtr channel) : m_channel(std::move(channel))
{
    QObject::connect(m_channel.get(), &Channel::opened, [this] { isOpen = true; });
    QObject::connect(m_channel.get(), &Channel::received,
                     [this](const QByteArray &line) { heard << orAbort(parseJsonObject(line)); });
    QObject::connect(m_channel.get(), &Channel::lost,
                     [this](const QString &cause) { loss = cause; });
}

void RawGuest::join(const QString &token, const QJsonObject &more)
{
    runUntil([this] { return isOpen || !loss.isEmpty(); });
    QJsonObject request{{"op", "join"}, {"protocol", 1}, {"token", token}};
    for (const QString &key : more.keys())
        request[key] = more[key];
    send(request);
    runUntil([this] { return !position().isEmpty() || !loss.isEmpty(); });
    settle();
}

bool RawGuest::isCutOff()
{
    send({{"op", "ping"}});
    return !loss.isEmpty();
}

QString RawGuest::play(const QString &action)
{
    const QJsonValue count = position()["n"];
    const qsizetype refusals = events("refused").size();
    send({{"op", "play"}, {"n", count}, {"action", action}});
    if (!runUntil([&] { return position()["n"] != count || events("refused").size() > refusals; }))
        return "no answer";
    settle();
    return position()["n"] != count ? QString() : refusal();
}

QString RawGuest::ask(const QJsonObject &request)
{
    const qsizetype refusals = events("refused").size();
    send(request);
    settle();
    return events("refused").size() > refusals ? refusal() : QString();
}

QList<QJsonObject> RawGuest::events(const QString &kind) const
{
    QList<QJsonObject> found = heard;
    found.removeIf([&](const QJsonObject &event) { return event["event"] != kind; });
    return found;
}

QJsonObject RawGuest::last(const QString &kind) const
{
    const auto found = std::find_if(heard.rbegin(), heard.rend(), [&](const QJsonObject &event) {
        return event["event"] == kind;
    });
    return found == heard.rend() ? QJsonObject() : *found;
}

TestHost::TestHost(Setup setup, const QString &savePath, TimeSource &time)
    : table(std::make_unique<Table>(7, time))
{
    for (const int seat : setup.humans())
        setup.seats[seat].player = Player::remote();
    open(Match(setup), orAbort(HostFile::create(setup, {"127.0.0.1", 0})), savePath);
}

TestHost::TestHost(const QString &savePath, TimeSource &time)
    : table(std::make_unique<Table>(7, time))
{
    Match match = orAbort(loadMatch(savePath, catalog()));
    const HostFile file = orAbort(HostFile::load(savePath, match));
    open(std::move(match), file, savePath);
}

ChannelPtr TestHost::pipe() const
{
    auto [near, far] = makePipe();
    server->guests().take(std::move(far));
    return std::move(near);
}

std::unique_ptr<RawGuest> TestHost::join(std::optional<int> seat, const QJsonObject &more) const
{
    auto guest = std::make_unique<RawGuest>(pipe());
    guest->join(token(seat), more);
    return guest;
}

void TestHost::open(Match match, const HostFile &file, const QString &savePath)
{
    table->autoplay().setPace({0ms, 2ms});
    table->setLogWriter([](const QString &) {});
    if (!savePath.isEmpty()) {
        autosave = std::make_unique<Autosave>(*table);
        autosave->adopt(std::make_unique<Journal>(savePath));
    }
    server = orAbort(
        TableServer::open(*table, std::move(match), file, autosave.get(), [] { return Seed(7); }));
    if (!server->problem().isEmpty())
        qFatal("%s", qPrintable(server->problem()));
}

Setup withClock(Setup setup, const QString &clock)
{
    setup.clock = orAbort(TimeControl::parse(clock));
    return setup;
}

Setup simultaneousSetup(int players, Seed seed)
{
    return setupOf(
        "betelgeuse",
        {{"turns", "simultaneous"}, {"players", players}, {"startShips", 30}, {"turnLimit", 12}},
        seed, "skirmish");
}

} // namespace tf::test
