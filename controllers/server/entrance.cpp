#include "controllers/server/entrance.h"

#include "controllers/protocol/club/message_json.h"
#include "controllers/protocol/club/request_json.h"

#include <QHostAddress>

using namespace std::chrono_literals;

namespace tf::club {

namespace {

bool isOwnMachine(const QString &peer)
{
    return peer.isEmpty() || QHostAddress(peer).isLoopback();
}

Expected<Enter> enterIn(const Expected<QJsonObject> &line)
{
    if (!line)
        return line.error();
    if (line->value("op") != Enter::op)
        return Error{Entrance::tr("this is a club, so the first line must have the op 'enter'; an "
                                  "older Three Fronts must be updated")};
    const auto request = readRequest(*line);
    return request ? Expected(std::get<Enter>(*request)) : request.error();
}

} // namespace

Entrance::Entrance(Context &club, const QString &key, TimeSource &outside)
    : m_club(club), m_key(key), m_door(key, outside),
      m_reception([this](ChannelPtr channel,
                         const Expected<QJsonObject> &line) { hear(std::move(channel), line); },
                  club.limits.arrivals)
{
    m_reception.setDoor(&m_door);
    connect(&m_door, &Door::changed, this, &Entrance::briefOrganisers);
    connect(&club.batch, &Batch::rolledBack, this, [this] {
        for (Connection *connection : m_club.hall.connections())
            connection->member =
                m_club.members.withId(connection->member.id).value_or(connection->member);
        briefOrganisers();
    });
}

void Entrance::replaceInvites()
{
    m_club.file->setSetting("invite", newToken());
    m_club.file->setSetting("organiser", newToken());
    briefOrganisers();
}

Status Entrance::answer(const Admit &asked)
{
    return asked.admits ? m_door.admit(asked.knock, invite().token) : m_door.refuse(asked.knock);
}

void Entrance::brief(Connection &connection) const
{
    if (!connection.member.isOrganiser)
        return;
    connection.tell(Invites{invite().text(), organisersInvite().text()});
    connection.tell(Knocks{m_door.knocks()});
}

void Entrance::briefOrganisers() const
{
    for (Connection *connection : m_club.hall.connections())
        brief(*connection);
}

void Entrance::hear(ChannelPtr channel, const Expected<QJsonObject> &line)
{
    const auto request = enterIn(line);
    if (auto refusal = request ? admit(channel, *request) : Refusal{request.error().message}) {
        refusal->op = Enter::op;
        refusal->isFinal = true;
        channel->sendJson(toJson(*refusal));
    }
}

/// Takes the channel, unless it gives a refusal.
std::optional<Refusal> Entrance::admit(ChannelPtr &channel, const Enter &request)
{
    MemberStore &members = m_club.members;
    const auto linked = members.withSecret(request.token);
    auto member = linked ? linked : members.withSecret(request.secret);
    const bool isAsOrganiser = isToken(request.token, "organiser");
    // What could not be read is no reason to turn anyone away for good.
    if (!m_club.file->status())
        return Refusal{.reason = tr("the club cannot read its members for now"), .isPassing = true};
    if (!member && !isAsOrganiser && !isToken(request.token, "invite"))
        return Refusal{request.token.isEmpty()
                           ? tr("that secret is no member's; ask an organiser for a new link")
                           : tr("the invite is mistyped or has been replaced; ask an organiser for "
                                "a new one")};
    if (auto full =
            member && m_club.hall.find(member->id) ? std::nullopt : checkRoom(channel->peer()))
        return full;
    if (member && m_club.allowances[member->id].isOverdrawn())
        return Refusal{.reason = Allowance::overdraft(), .isPassing = true};

    Welcome welcome{.club = m_club.file->setting("name").toString(),
                    .isByLink = linked.has_value()};
    if (!member) {
        if (auto refusal = checkNewcomer(request, channel->peer()))
            return refusal;
        welcome.secret = newToken();
        member = members.add({0, *members.checkName(request.name), request.isBot}, welcome.secret);
        m_club.batch.log(tr("%1 has become a member, from %2").arg(member->name, channel->peer()));
    }
    if (!m_club.batch.isStalled()) {
        members.noteSeen(member->id);
        if (isAsOrganiser && !std::exchange(member->isOrganiser, true)) {
            members.update(*member);
            m_club.batch.log(tr("%1 has become an organiser").arg(member->name));
        }
    }

    Connection &connection = m_club.hall.admit(std::move(channel), *member, request);
    welcome.name = member->name;
    welcome.isOrganiser = member->isOrganiser;
    welcome.isBot = member->isBot;
    connection.tell(welcome);
    emit entered(connection, request);
    return std::nullopt;
}

std::optional<Refusal> Entrance::checkRoom(const QString &peer) const
{
    const Limits &limits = m_club.limits;
    if (m_club.hall.count() >= limits.connections)
        return Refusal{.reason = tr("the club has %n connection(s), which is the limit", nullptr,
                                    limits.connections),
                       .isPassing = true};
    if (!isOwnMachine(peer) && m_club.hall.countFrom(peer) >= limits.connectionsPerAddress)
        return Refusal{.reason = tr("your address has %n connection(s), which is the limit",
                                    nullptr, limits.connectionsPerAddress),
                       .isPassing = true};
    return std::nullopt;
}

std::optional<Refusal> Entrance::checkNewcomer(const Enter &request, const QString &peer)
{
    const Limits &limits = m_club.limits;
    if (m_club.batch.isStalled())
        return Refusal{.reason = m_club.batch.problem(), .isPassing = true};
    if (const auto name = m_club.members.checkName(request.name); !name)
        return Refusal{name.error().message};
    if (m_club.members.count() >= limits.members)
        return Refusal{
            tr("the club has %n member(s), which is the limit", nullptr, limits.members)};
    if (!isOwnMachine(peer)
        && !m_newcomers.try_emplace(peer, limits.newMembersPerAddress, 1min).first->second.take())
        return Refusal{.reason =
                           tr("too many new members have come from your address; wait a minute"),
                       .isPassing = true};
    return std::nullopt;
}

bool Entrance::isToken(const QString &token, const QString &setting) const
{
    return !token.isEmpty()
           && hashOfSecret(token) == hashOfSecret(m_club.file->setting(setting).toString());
}

} // namespace tf::club
