#include "controllers/network/member/club_link.h"

#include "controllers/network/member/table_channel.h"
#include "controllers/network/wire/tls.h"
#include "controllers/protocol/club/message_json.h"
#include "controllers/protocol/club/request_json.h"
#include "model/base/json.h"

#include <QPointer>
#include <QRandomGenerator>

using namespace std::chrono_literals;

namespace tf::club {

namespace {

constexpr auto pingPeriod = 5s;
constexpr int mostUnansweredPings = 3;

/// Longer after each miss, and uneven, so that a club which has restarted is not met by all at
/// once.
std::chrono::milliseconds pauseAfter(int misses)
{
    const int longest = std::min(4000, 100 << std::min(misses, 6));
    return std::chrono::milliseconds(QRandomGenerator::global()->bounded(longest / 2, longest));
}

} // namespace

ClubLink::ClubLink(Membership membership, Dial dial)
    : m_membership(std::move(membership)), m_dial(std::move(dial))
{
    m_redial.setSingleShot(true);
    connect(&m_redial, &QTimer::timeout, this, &ClubLink::dial);
    connect(&m_pulse, &QTimer::timeout, this, &ClubLink::checkPulse);
    m_redial.start(0);
}

void ClubLink::hangUp()
{
    m_failure = tr("there is no connection to the club");
    closeChannel(m_failure, true);
}

void ClubLink::redial()
{
    m_failure.clear();
    if (!m_channel)
        m_redial.start(0);
}

Status ClubLink::send(const Request &request)
{
    if (!m_isIn)
        return Error{tr("there is no connection to the club")};
    m_channel->sendJson(toJson(request));
    return {};
}

Dial ClubLink::dialTo(Id table)
{
    return [link = QPointer(this), table] {
        auto *channel =
            new TableChannel(table, [link](TableChannel *sender, const Request &request) {
                if (link)
                    link->sendFor(sender, request);
            });
        if (!link || !link->m_failure.isEmpty())
            channel->lose(link ? link->m_failure : tr("there is no connection to the club"), true);
        else
            link->m_tables.insert(table, channel);
        if (link && link->m_isIn)
            channel->open();
        return ChannelPtr(channel);
    };
}

void ClubLink::dial()
{
    m_channel = m_dial ? m_dial() : dialTls(m_membership.invite);
    m_silentBeats = 0;
    m_pulse.start(pingPeriod);
    connect(m_channel.get(), &Channel::opened, this, &ClubLink::enter);
    connect(m_channel.get(), &Channel::progressed, this, [this] { m_silentBeats = 0; });
    connect(m_channel.get(), &Channel::received, this, &ClubLink::read);
    connect(m_channel.get(), &Channel::lost, this, &ClubLink::lose);
}

void ClubLink::enter()
{
    m_channel->sendJson(toJson(Enter{.token = m_membership.invite.token,
                                     .secret = m_membership.secret,
                                     .name = m_membership.name,
                                     .isBot = m_membership.isBot,
                                     .keepsInTouch = true,
                                     .wantsCards = true,
                                     .wantsLobby = !m_membership.isBot,
                                     .lastHeard = m_lastRemark}));
}

void ClubLink::read(const QByteArray &line)
{
    m_silentBeats = 0;
    if (line.size() > longestHostLine)
        return lose(tr("the club sent a line of over %1 MiB").arg(longestHostLine >> 20), true);
    const auto object = parseJsonObject(line);
    const auto read = object ? readMessage(*object) : object.error();
    if (!read)
        return lose(read.error().at(tr("cannot read what the club sent")).message, true);
    if (!*read)
        return;
    const Message &message = **read;

    if (const auto *refusal = std::get_if<Refusal>(&message);
        refusal && (refusal->isFinal || !m_isIn)) {
        const QString cause = Error{refusal->reason}.at(tr("the club refused")).message;
        return object->value("club").toBool() ? lose(cause, !refusal->isPassing)
                                              : giveUp(cause, Failure::NotAClub);
    }
    if (const auto *welcome = std::get_if<Welcome>(&message); welcome && !m_isIn)
        takeWelcome(*welcome);
    if (!m_isIn)
        return;
    if (const auto *renamed = std::get_if<Renamed>(&message); renamed && !m_membership.isBot) {
        Membership changed = m_membership;
        changed.name = renamed->name;
        keep(changed);
    }
    if (const auto *said = std::get_if<Said>(&message))
        m_lastRemark = std::max(m_lastRemark, said->remark.id);

    emit heard(message);
    if (const auto *from = std::get_if<FromTable>(&message)) {
        for (TableChannel *channel : m_tables.values(from->table))
            channel->deliver(from->line);
    }
}

void ClubLink::takeWelcome(const Welcome &welcome)
{
    Membership changed = m_membership;
    changed.club = welcome.club;
    if (!changed.isBot)
        changed.name = welcome.name;
    if (!welcome.secret.isEmpty())
        changed.secret = welcome.secret;
    else if (welcome.isByLink)
        changed.secret = changed.invite.token;
    if (const auto link = Invite::parse(changed.personalLink().text());
        !link || link->token != changed.secret)
        return lose(tr("the club gave no secret that could be kept"), true);
    changed.invite.token.clear();
    keep(changed);

    m_isIn = true;
    for (TableChannel *channel : std::as_const(m_tables))
        channel->open();
    emit connectedChanged();
}

void ClubLink::keep(Membership changed)
{
    const bool isNews = !m_membership.invite.token.isEmpty()
                        || changed.secret != m_membership.secret
                        || changed.name != m_membership.name || changed.club != m_membership.club;
    m_membership = std::move(changed);
    if (const Status saved = isNews ? m_membership.save() : Status(); !saved)
        emit warned(saved.error().at(tr("your membership could not be saved")).message);
}

void ClubLink::sendFor(TableChannel *channel, const Request &request)
{
    if (std::holds_alternative<Leave>(request)
        && (m_tables.remove(channel->table(), channel) == 0 || m_tables.contains(channel->table())))
        return;
    [[maybe_unused]] const Status sent = send(request);
}

void ClubLink::checkPulse()
{
    if (++m_silentBeats > mostUnansweredPings)
        return lose(tr("the club does not answer; try again, or ask whether it is still running"),
                    false);
    if (send(Ping{}))
        m_misses = 0;
}

void ClubLink::lose(const QString &cause, bool isFinal)
{
    if (isFinal || m_membership.secret.isEmpty())
        return giveUp(cause, isFinal ? Failure::Refused : Failure::Unreachable);
    const bool wasIn = m_isIn;
    closeChannel(cause, false);
    m_redial.start(pauseAfter(m_misses++));
    if (wasIn)
        emit connectedChanged();
}

void ClubLink::giveUp(const QString &cause, Failure failure)
{
    const bool wasIn = m_isIn;
    m_failure = cause;
    closeChannel(cause, true);
    if (wasIn)
        emit connectedChanged();
    emit failed(cause, failure);
}

void ClubLink::closeChannel(const QString &cause, bool isFinal)
{
    m_channel.reset();
    m_pulse.stop();
    m_redial.stop();
    // A table that was dialled while there was no connection goes on waiting for one.
    if (std::exchange(m_isIn, false) || isFinal) {
        for (TableChannel *channel : std::exchange(m_tables, {}))
            channel->lose(cause, isFinal);
    }
}

} // namespace tf::club
