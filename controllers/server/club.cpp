#include "controllers/server/club.h"

#include "controllers/protocol/club/request_json.h"
#include "model/base/overloaded.h"

using namespace std::chrono_literals;

namespace tf::club {

namespace {

constexpr auto tickPeriod = 1s;

template <class... Kinds, class Variant>
bool isAnyOf(const Variant &variant)
{
    return (std::holds_alternative<Kinds>(variant) || ...);
}

template <class... Kinds>
bool isAtTable(const Request &request)
{
    const auto *at = std::get_if<AtTable>(&request);
    return at && isAnyOf<Kinds...>(at->request);
}

Context contextOf(std::unique_ptr<ClubFile> file, const Catalog &catalog, const Limits &limits,
                  TimeSource &outside)
{
    const TimeSource::Moment start(std::chrono::milliseconds(file->setting("time").toLongLong()));
    return {catalog, limits, std::move(file), {outside, start}};
}

} // namespace

Club::Club(std::unique_ptr<ClubFile> file, const Catalog &catalog, const Limits &limits,
           const QString &key, TimeSource &outside)
    : m_club(contextOf(std::move(file), catalog, limits, outside)), m_room(m_club),
      m_seeks(m_club, m_room), m_leagues(m_club, m_room), m_ladder(m_club, m_room),
      m_lobby(m_club, m_room, m_leagues), m_entrance(m_club, key, outside),
      m_timeKeptAt(m_club.time.now()), m_tick(outside, [this] { tick(); })
{
    connect(&m_entrance, &Entrance::entered, this, &Club::welcome);
    connect(&m_club.hall, &Hall::received, this, &Club::hear);
    connect(&m_club.hall, &Hall::left, this, [this](Id member) {
        m_ladder.leave(member);
        if (!m_club.batch.isStalled())
            m_seeks.dropLiveOnesOf(member);
    });
    connect(&m_club.batch, &Batch::recovered, this, [this] { m_seeks.dropLiveOnesOfAllAway(); });
    m_seeks.dropLiveOnesOfAllAway();
    m_tick.start(0ms);
}

Club::~Club()
{
    m_club.batch.keepTime();
    m_club.batch.commit();
}

void Club::welcome(Connection &connection, const Enter &request)
{
    m_club.allowances[connection.member.id].spendOn([&] {
        m_ladder.leave(connection.member.id);
        m_seeks.welcome(connection);
        m_room.welcome(connection);
        m_lobby.welcome(connection, request.lastHeard);
        m_entrance.brief(connection);
    });
}

void Club::hear(Connection &connection, const QByteArray &line)
{
    const auto object = parseGuestLine(line);
    if (line.size() > longestGuestLine)
        return m_club.hall.dismiss(connection, object.error().message);
    const QJsonObject asked = object ? *object : QJsonObject();
    const auto request = object ? readRequest(asked) : object.error();

    Allowance &allowance = m_club.allowances[connection.member.id];
    auto refusal = request ? obstacleTo(*request, allowance) : Refusal{request.error().message};
    const auto answer = [&] {
        m_club.batch.include(connection, asked);
        if (const Status done = carryOut(connection, *request, line); !done)
            refusal = Refusal{done.error().message};
    };
    // The game itself limits how often a member may play, and no cap should cost anyone a game.
    if (!refusal && isAtTable<request::Play>(*request))
        answer();
    else if (!refusal)
        allowance.spendOn(answer);

    if (refusal && allowance.refusals.take())
        connection.refuse(asked, *refusal);
    else if (refusal)
        m_club.hall.dismiss(
            connection,
            Error{refusal->reason}.at(tr("too many lines were refused, the last because")).message,
            refusal->isPassing);
}

std::optional<Refusal> Club::obstacleTo(const Request &request, Allowance &allowance) const
{
    if (isAnyOf<Ping, Leave>(request))
        return std::nullopt;
    const bool onlyReads = isAnyOf<Watch, AskStandings, JoinLadder>(request)
                           || isAtTable<request::LookAt, request::Done>(request);
    if (!onlyReads && m_club.batch.isStalled())
        return Refusal{.reason = m_club.batch.problem(), .isPassing = true};
    if (!isAtTable<request::Play>(request) && allowance.isOverdrawn())
        return Refusal{.reason = Allowance::overdraft(), .isPassing = true};
    if ((isAnyOf<Say>(request) || isAtTable<request::Say>(request)) && !allowance.remarks.take())
        return Refusal{tr("that is too much chat at once; wait a moment")};
    return std::nullopt;
}

Status Club::carryOut(Connection &connection, const Request &request, const QByteArray &line)
{
    const Member &member = connection.member;
    return std::visit(
        Overloaded{[&](const Enter &) { return Status(Error{tr("you have entered already")}); },
                   [&](Ping) {
                       connection.tell(Pong{});
                       return Status();
                   },
                   [&](const Say &asked) { return m_lobby.say(member, asked.text); },
                   [&](const AskStandings &asked) {
                       return m_lobby.showStandings(connection, asked.game);
                   },
                   [&](const Seek &asked) { return m_seeks.seek(member, asked); },
                   [&](Accept asked) { return m_seeks.accept(member, asked.seek); },
                   [&](Withdraw asked) { return m_seeks.withdraw(member, asked.seek); },
                   [&](const Watch &asked) { return m_room.watch(connection, asked); },
                   [&](Leave asked) {
                       connection.closeTable(asked.table);
                       return Status();
                   },
                   [&](Collect asked) { return m_room.collect(connection, asked.table); },
                   [&](const AtTable &asked) { return m_room.pass(connection, asked, line); },
                   [&](const JoinLadder &asked) { return m_ladder.join(member, asked); },
                   [&](const SignUp &asked) { return m_leagues.signUp(member, asked); },
                   [&](const auto &) {
                       return member.isOrganiser
                                  ? carryOutForOrganiser(connection, request)
                                  : Status(Error{tr("only an organiser may do that")});
                   }},
        request);
}

Status Club::carryOutForOrganiser(Connection &connection, const Request &request)
{
    return std::visit(
        Overloaded{[&](const RemoveMember &asked) { return remove(connection.member, asked.name); },
                   [&](const RenameMember &asked) { return rename(asked); },
                   [&](const RenewSecret &asked) { return renewSecret(connection, asked.name); },
                   [&](ReplaceInvite) {
                       m_entrance.replaceInvites();
                       m_club.batch.log(
                           tr("%1 has replaced the invites").arg(connection.member.name));
                       return Status();
                   },
                   [&](EndTable asked) { return m_room.end(asked.table); },
                   [&](const OpenLeague &asked) { return m_leagues.open(asked); },
                   [&](StartLeague asked) { return m_leagues.start(asked.league); },
                   [&](EndLeague asked) { return m_leagues.end(asked.league); },
                   [&](Admit asked) { return m_entrance.answer(asked); },
                   [](const auto &) { return Status(); }},
        request);
}

Status Club::remove(const Member &organiser, const QString &name)
{
    const auto member = m_club.members.named(name);
    if (!member)
        return member.error();
    if (member->id == organiser.id)
        return Error{tr("you cannot remove yourself")};
    m_seeks.dropAllOf(member->id);
    m_room.callOffAllOf(*member);
    m_leagues.strikeOff(*member);
    if (Connection *connection = m_club.hall.find(member->id))
        m_club.hall.dismiss(*connection, tr("an organiser has removed you from the club"));
    m_club.members.remove(member->id);
    m_lobby.relistAll();
    m_club.batch.log(tr("%1 has removed %2").arg(organiser.name, member->name));
    return {};
}

Status Club::rename(const RenameMember &asked)
{
    auto member = m_club.members.named(asked.name);
    const auto name = member ? m_club.members.checkName(asked.newName, member->id) : member.error();
    if (!name)
        return name.error();
    m_club.batch.log(tr("%1 is now called %2").arg(member->name, *name));
    member->name = *name;
    m_club.members.update(*member);
    if (Connection *connection = m_club.hall.find(member->id)) {
        connection->member = *member;
        connection->tell(Renamed{*name});
    }
    m_seeks.relist(member->id);
    m_room.rename(*member);
    m_lobby.relistAll();
    return {};
}

Status Club::renewSecret(Connection &connection, const QString &name)
{
    const auto member = m_club.members.named(name);
    if (!member)
        return member.error();
    const QString secret = newToken();
    m_club.members.setSecret(member->id, secret);
    connection.tell(PersonalLink{member->name, m_entrance.linkWith(secret).text()});
    if (Connection *old = m_club.hall.find(member->id))
        m_club.hall.dismiss(*old,
                            tr("an organiser has given you a new personal link; enter by that"));
    m_club.batch.log(tr("%1 has given %2 a new secret").arg(connection.member.name, member->name));
    return {};
}

void Club::tick()
{
    m_tick.start(tickPeriod);
    m_club.hall.dropTheSilent();
    if (m_club.batch.isStalled())
        m_club.batch.probe();
    m_room.tick();
    if (m_club.batch.isStalled())
        return;
    m_ladder.tick();

    // A crash gives players back the time since it was last kept.
    const auto period = m_room.loadedCount() > 0 ? 1s : 5s;
    if (m_club.time.now() - m_timeKeptAt >= period && m_club.tables.isAnyWaiting()) {
        m_timeKeptAt = m_club.time.now();
        m_club.batch.keepTime();
    }
}

} // namespace tf::club
