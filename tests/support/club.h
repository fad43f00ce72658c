#pragma once

#include "controllers/server/club_server.h"
#include "tests/support/network.h"
#include "tests/support/own_table.h"

#include <QTemporaryDir>

namespace tf::test {

/// A member who speaks a club's wire by hand, and keeps all that they hear.
class RawMember : public RawGuest
{
public:
    using RawGuest::RawGuest;

    /// Waits for all that follows the welcome, or for the refusal.
    void enter(const QJsonObject &fields);
    /// Waits until the club has answered all that was sent before.
    void catchUp();
    /// Gives the refusal, or nothing if there is none.
    QString request(const QJsonObject &line);
    QString playAt(qint64 table, const QString &action);
    /// Plays one of the actions that the position lists, or else ends the turn.
    QString playAnyAt(qint64 table);

    QString name() const { return last("welcome")["name"].toString(); }
    QString secret() const { return last("welcome")["secret"].toString(); }
    /// The latest position there.
    QJsonObject at(qint64 table) const;
    /// Such as "Ada 1662 1", for the rating and the games.
    QStringList standings(const QString &game, const QString &list = "players");
};

using MemberPtr = std::unique_ptr<RawMember>;

/// A club in a temporary folder, whose time passes only when a test advances it.
class TestClub
{
public:
    explicit TestClub(const club::Limits &limits = {}, bool startsAtOnce = true);

    void start();
    void stop();
    /// Lets the time pass, and the club do what has fallen due.
    void advance(std::chrono::milliseconds span);

    ChannelPtr pipe() const;
    MemberPtr enter(const QString &name, const QJsonObject &more = {}) const;
    MemberPtr enterAsOrganiser(const QString &name, const QJsonObject &more = {}) const;
    MemberPtr comeBack(const QString &secret, const QJsonObject &more = {}) const;
    /// By a challenge on these terms. Gives the table.
    static qint64 seat(RawMember &one, RawMember &other, const QJsonObject &terms);

    QTemporaryDir folder;
    ManualTime time;
    club::ClubServer::Options options{.listening = Endpoint{"127.0.0.1", 0}};
    QStringList warnings;
    std::unique_ptr<club::ClubServer> server;
};

/// The one whose turn it is, and then the other.
std::pair<RawMember *, RawMember *> byTurn(RawMember &one, RawMember &other, qint64 table);

} // namespace tf::test
