#pragma once

#include "controllers/network/host/table_server.h"
#include "model/base/json.h"
#include "tests/support/matches.h"

#include <QDeadlineTimer>

namespace tf::test {

/// Runs the event loop until the condition holds. Unlike QTest::qWaitFor, it never sleeps on work.
bool runUntil(const std::function<bool()> &isDone);
/// Until whatever was sent through a pipe has been answered.
void settle();

/// A guest that speaks the wire by hand, and keeps all that it hears.
class RawGuest
{
public:
    explicit RawGuest(ChannelPtr channel);

    void join(const QString &token, const QJsonObject &more = {});
    void send(const QJsonObject &request) { sendLine(jsonText(request)); }
    void sendLine(const QByteArray &line) { m_channel->send(line); }
    /// Gives the refusal, or nothing once it is accepted.
    QString play(const QString &action);
    /// The same for any request that goes through a pipe.
    QString ask(const QJsonObject &request);
    /// Pings, as real guests do, since under Wine a connection can be reset with no word of it.
    bool isCutOff();
    void hangUp() { m_channel.reset(); }

    QList<QJsonObject> events(const QString &kind) const;
    QJsonObject last(const QString &kind) const;
    QJsonObject position() const { return last("position"); }
    QString refusal() const { return last("refused").value("error").toString(); }

    QList<QJsonObject> heard;
    bool isOpen = false;
    QString loss;

private:
    ChannelPtr m_channel;
};

/// A hosted game on a free port of the loopback, whose humans are all remote.
class TestHost
{
public:
    explicit TestHost(Setup setup, const QString &savePath = {},
                      TimeSource &time = TimeSource::real());
    /// Goes on from the save, as after a restart.
    explicit TestHost(const QString &savePath, TimeSource &time = TimeSource::real());

    Party &party() const { return server->party(); }
    const Match &match() const { return *table->match(); }
    QString token(std::optional<int> seat) const { return server->invite(seat).token; }
    ChannelPtr pipe() const;
    /// Through a pipe, and waits for the answer.
    std::unique_ptr<RawGuest> join(std::optional<int> seat, const QJsonObject &more = {}) const;

    std::unique_ptr<Table> table;
    std::unique_ptr<Autosave> autosave;
    std::unique_ptr<TableServer> server;

private:
    void open(Match match, const HostFile &file, const QString &savePath);
};

Setup withClock(Setup setup, const QString &clock);
/// Betelgeuse with simultaneous turns, and ships to send at once.
Setup simultaneousSetup(int players = 2, Seed seed = 1);

} // namespace tf::test
