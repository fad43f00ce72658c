#include "tests/support/club.h"

#include "model/base/json.h"
#include "tests/support/matches.h"
#include "tests/support/pipe.h"

#include <QJsonArray>

#include <algorithm>

using namespace std::chrono_literals;

namespace tf::test {

void RawMember::enter(const QJsonObject &fields)
{
    runUntil([this] { return isOpen || !loss.isEmpty(); });
    send(withDefaults(fields, {{"op", "enter"}, {"protocol", 2}}));
    runUntil([this] { return !name().isEmpty() || !loss.isEmpty(); });
    catchUp();
}

void RawMember::catchUp()
{
    const auto isPong = [](const QJsonObject &event) { return event["event"] == "pong"; };
    send({{"op", "ping"}});
    runUntil([&] { return heard.removeIf(isPong) > 0 || !loss.isEmpty(); });
    settle();
}

QString RawMember::request(const QJsonObject &line)
{
    const qsizetype refusals = events("refused").size();
    const auto isRefused = [&] { return events("refused").size() > refusals; };
    send(line);
    catchUp();
    return isRefused() ? refusal() : QString();
}

QString RawMember::playAt(qint64 table, const QString &action)
{
    return request({{"op", "play"}, {"table", table}, {"n", at(table)["n"]}, {"action", action}});
}

QString RawMember::playAnyAt(qint64 table)
{
    const QJsonArray actions = at(table).value("actions").toArray();
    return playAt(table, actions.isEmpty()
                             ? "end"
                             : actions[Random(heard.size()).below(int(actions.size()))].toString());
}

QJsonObject RawMember::at(qint64 table) const
{
    const auto found = std::find_if(heard.rbegin(), heard.rend(), [&](const QJsonObject &event) {
        return event["event"] == "position" && event["table"] == table;
    });
    return found == heard.rend() ? QJsonObject() : *found;
}

QStringList RawMember::standings(const QString &game, const QString &list)
{
    request({{"op", "standings"}, {"game", game}});
    QStringList rows;
    for (const auto &item : last("standings").value(list).toArray()) {
        const QJsonObject row = item.toObject();
        rows << QString("%1 %2 %3")
                    .arg(row["name"].toString())
                    .arg(row["rating"].toInt())
                    .arg(row["games"].toInt());
    }
    return rows;
}

TestClub::TestClub(const club::Limits &limits, bool startsAtOnce)
{
    options.limits = limits;
    options.limits.botsTurn = 2ms;
    if (startsAtOnce)
        start();
}

void TestClub::start()
{
    auto opened = club::ClubServer::open(folder.path(), catalog(), options, time);
    if (!opened)
        qFatal("%s", qPrintable(opened.error().message));
    server = std::move(*opened);
    QObject::connect(server.get(), &club::ClubServer::warned,
                     [this](const QString &text) { warnings << text; });
    settle();
}

void TestClub::stop()
{
    server.reset();
    settle();
}

void TestClub::advance(std::chrono::milliseconds span)
{
    settle();
    time.advance(span);
    settle();
}

ChannelPtr TestClub::pipe() const
{
    auto [near, far] = makePipe();
    if (server)
        server->take(std::move(far));
    return std::move(near);
}

MemberPtr TestClub::enter(const QString &name, const QJsonObject &more) const
{
    auto member = std::make_unique<RawMember>(pipe());
    member->enter(withDefaults(more, {{"token", server->invite().token}, {"name", name}}));
    return member;
}

MemberPtr TestClub::enterAsOrganiser(const QString &name, const QJsonObject &more) const
{
    return enter(name, withDefaults(more, {{"token", server->organisersInvite().token}}));
}

MemberPtr TestClub::comeBack(const QString &secret, const QJsonObject &more) const
{
    auto member = std::make_unique<RawMember>(pipe());
    member->enter(withDefaults(more, {{"secret", secret}}));
    return member;
}

qint64 TestClub::seat(RawMember &one, RawMember &other, const QJsonObject &terms)
{
    QString refusal = one.request(withDefaults(terms, {{"op", "seek"}, {"to", other.name()}}));
    if (refusal.isEmpty())
        refusal = other.request({{"op", "accept"}, {"seek", other.last("seek")["id"]}});
    if (!refusal.isEmpty())
        qFatal("%s", qPrintable(refusal));
    return other.last("seekClosed")["table"].toInteger();
}

std::pair<RawMember *, RawMember *> byTurn(RawMember &one, RawMember &other, qint64 table)
{
    return one.at(table)["yourTurn"].toBool() ? std::pair(&one, &other) : std::pair(&other, &one);
}

} // namespace tf::test
