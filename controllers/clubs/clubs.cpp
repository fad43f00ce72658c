#include "controllers/clubs/clubs.h"

using namespace std::chrono_literals;

namespace tf {

namespace {

QString stateOf(const JoinedClub &joined)
{
    if (!joined.isConnected())
        return joined.failure().isEmpty() ? Clubs::tr("Offline") : Clubs::tr("Disconnected");
    const QList<Entry> &seeks = joined.lobby().seeks.rows();
    const QString here = Clubs::tr("%1 here").arg(joined.lobby().onlineCount());
    if (!joined.lobby().knocks().isEmpty())
        return Clubs::tr("Someone asks to come in");
    if (std::ranges::any_of(seeks, &Entry::isLit))
        return Clubs::tr("You are challenged");
    return seeks.isEmpty() ? here
                           : here + " · " + Clubs::tr("%n offer(s)", nullptr, int(seeks.size()));
}

} // namespace

Clubs::Clubs(const Catalog &catalog, Profile &profile) : m_catalog(catalog), m_profile(profile)
{
    m_patience.setInterval(12s);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        const QString address = m_entering->membership().invite.host.text();
        stopEntering();
        emit enterFailed(
            tr("%1 does not answer; check the address, and that it is still running").arg(address));
    });
    m_countdown.setInterval(20s);
    connect(&m_countdown, &QTimer::timeout, this, [this] {
        for (const auto &joined : m_clubs)
            joined->listOwnGames();
        refresh();
    });
}

void Clubs::load()
{
    QStringList warnings;
    for (const club::Membership &membership : club::Membership::list(&warnings)) {
        if (!find(membership.invite.key))
            add(std::make_unique<club::ClubLink>(membership));
    }
    if (!warnings.isEmpty())
        emit warned(warnings.join("; "));
}

JoinedClub *Clubs::find(const QString &key) const
{
    const auto found = std::ranges::find(m_clubs, key, &JoinedClub::key);
    return found == m_clubs.end() ? nullptr : found->get();
}

JoinedClub *Clubs::shown() const
{
    const auto found = std::ranges::find_if(
        m_clubs, [](const auto &joined) { return joined->games().shownTable().has_value(); });
    return found == m_clubs.end() ? nullptr : found->get();
}

void Clubs::enter(const Invite &invite, const QString &name)
{
    stopEntering();
    const auto membership = club::Membership::at(invite, name, false);
    if (!membership) {
        emit enterFailed(membership.error().message);
        return;
    }
    m_entering = std::make_unique<club::ClubLink>(*membership);
    m_patience.start();
    connect(m_entering.get(), &club::ClubLink::warned, this, &Clubs::warned);
    connect(m_entering.get(), &club::ClubLink::connectedChanged, this, &Clubs::finishEntering);
    connect(m_entering.get(), &club::ClubLink::failed, this,
            [this, invite](const QString &cause, club::ClubLink::Failure failure) {
                stopEntering();
                if (failure == club::ClubLink::Failure::NotAClub)
                    emit notAClub(invite);
                else
                    emit enterFailed(cause);
            });
}

void Clubs::stopEntering()
{
    if (!m_entering)
        return;
    m_patience.stop();
    // Later, as this may be the answer to one of its own signals.
    m_entering->disconnect(this);
    m_entering->hangUp();
    m_entering.release()->deleteLater();
}

Status Clubs::leave(const QString &key)
{
    JoinedClub *joined = find(key);
    Status forgotten = joined->forget();
    if (forgotten) {
        std::erase_if(m_clubs, [joined](const auto &each) { return each.get() == joined; });
        refresh();
    }
    return forgotten;
}

Status Clubs::run(const QString &clubName, const QString &ownName, const Endpoint &listening,
                  bool isListed)
{
    const auto link = m_own.run(m_catalog, clubName, listening, isListed);
    if (!link)
        return link.error();
    enter(*link, ownName);
    return {};
}

JoinedClub *Clubs::running() const
{
    return m_own.isRunning() ? find(OwnClub::key()) : nullptr;
}

void Clubs::stopRunning()
{
    m_own.stop();
    emit changed();
}

std::optional<Entry> Clubs::nextWaiting() const
{
    JoinedClub *joined = shown();
    const auto isShown = [joined](const Entry &entry) {
        return joined && entry.clubKey == joined->key() && entry.id == joined->games().shownTable();
    };
    const QList<Entry> &waiting = m_yourTurn.rows();
    auto next = std::ranges::find_if(waiting, isShown);
    if (next != waiting.end())
        ++next;
    if (next == waiting.end())
        next = waiting.begin();
    return next == waiting.end() || isShown(*next) ? std::nullopt : std::optional(*next);
}

void Clubs::finishEntering()
{
    m_patience.stop();
    m_entering->disconnect(this);
    JoinedClub *joined = find(m_entering->membership().invite.key);
    if (joined)
        joined->setLink(std::move(m_entering));
    else
        joined = &add(std::move(m_entering));
    emit entered(*joined);
}

JoinedClub &Clubs::add(std::unique_ptr<club::ClubLink> link)
{
    JoinedClub &joined =
        *m_clubs.emplace_back(std::make_unique<JoinedClub>(m_catalog, m_profile, std::move(link)));
    connect(&joined, &JoinedClub::warned, this, &Clubs::warned);
    connect(&joined, &JoinedClub::connectionChanged, this, &Clubs::refresh);
    connect(&joined.lobby(), &ClubLobby::changed, this, &Clubs::refresh);
    connect(&joined.games(), &ClubGames::changed, this, &Clubs::refresh);
    if (const QStringList warnings = joined.games().load(); !warnings.isEmpty())
        emit warned(warnings.join("; "));
    joined.listOwnGames();
    m_countdown.start();
    refresh();
    emit added(joined);
    return joined;
}

void Clubs::refresh()
{
    QList<Entry> clubs;
    QList<Entry> waiting;
    for (const auto &joined : m_clubs) {
        clubs << Entry{.clubKey = joined->key(),
                       .title = joined->name(),
                       .detail = stateOf(*joined),
                       .isLit = joined->isConnected()};
        for (const Entry &game : joined->ownGames().rows()) {
            if (game.isLit)
                waiting << Entry{.clubKey = game.clubKey,
                                 .id = game.id,
                                 .gameId = game.gameId,
                                 .title = game.title,
                                 .detail = game.note + " · " + joined->name(),
                                 .deadline = game.deadline,
                                 .isLit = true};
        }
    }
    sortByUrgency(waiting);
    m_list.setRows(clubs);
    m_yourTurn.setRows(waiting);
    emit changed();
}

} // namespace tf
