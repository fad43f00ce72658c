#include "controllers/network/host/hosted_game.h"

#include "model/storage/clock_json.h"

using namespace std::chrono_literals;

namespace tf {

HostedGame::HostedGame(Match match, GuestList list, const Referee::Notes &notes,
                       const Options &options)
    : m_options(options), m_list(std::move(list)),
      m_referee(options.pace, options.newSeed(), options.log), m_ballot(m_referee, m_list),
      m_reception([this](ChannelPtr channel, const JoinRequest &request) {
          admit(std::move(channel), request);
      })
{
    m_referee.start(std::move(match), notes);
    openFeeds();
    for (int seat = 0; seat < m_list.passes.size(); ++seat) {
        if (m_list.passes[seat].isRemote() && m_referee.match().isIn(seat))
            m_yetToReturn << seat;
    }
    m_referee.holdClocks(!m_yetToReturn.isEmpty());
    connect(&m_referee, &Referee::settled, this, &HostedGame::publish);
    connect(&m_referee, &Referee::noticed, this,
            [this](const QString &text) { tell({{"event", "notice"}, {"text", text}}); });
    // From the event loop, so that the owner is ready to store what is played.
    QMetaObject::invokeMethod(this, &HostedGame::beginIfAllHaveJoined, Qt::QueuedConnection);
}

Status HostedGame::giveSeat(int seat, Level level)
{
    if (company().presence.value(seat, Presence::Here) == Presence::Here)
        return Error{tr("only the seat of someone who is away can go to a bot")};
    m_list.passes[seat] = {.hasJoined = true};
    m_referee.setPlayer(seat, {level});
    stopWaitingFor(seat);
    beginIfAllHaveJoined();
    carryOutOffer();
    return {};
}

bool HostedGame::owesResult() const
{
    return std::ranges::any_of(m_list.passes,
                               [](const Pass &pass) { return pass.isRemote() && !pass.hasResult; });
}

void HostedGame::admit(ChannelPtr channel, const JoinRequest &request)
{
    const bool isScreen = channel->peer().isEmpty() && request.token == m_screenToken;
    const auto place = isScreen ? Place() : m_list.placeOf(request.token);
    if (!place)
        return turnAway(std::move(channel), place.error().message);
    const Place seat = *place;
    const bool isWatcher = !seat && !isScreen;
    if (isWatcher && company().watchers >= mostWatchers)
        return turnAway(std::move(channel),
                        tr("the game has its %1 watchers already").arg(mostWatchers));
    if (m_isSilenced || !m_nextAdmission[seat].hasExpired())
        return; // The guest tries again in a moment.
    for (const auto &guest : m_guests) {
        if (seat && guest->seat == seat)
            guest->dismiss(tr("this seat has been taken up again from another connection"));
    }
    if (seat)
        stopWaitingFor(*seat);
    if (seat && !m_list.passes[*seat].hasJoined)
        seatFirstTime(*seat, request.name);
    if (m_isSilenced)
        return;

    auto guest =
        std::make_unique<Guest>(std::move(channel), request, seat, isWatcher,
                                [this](Guest &asker, const QString &op, JsonFields &fields) {
                                    return carryOut(asker, op, fields);
                                });
    connect(guest.get(), &Guest::changed, this, &HostedGame::followGuests, Qt::QueuedConnection);
    welcome(*m_guests.emplace_back(std::move(guest)), request.lastHeard);
    followGuests();
}

void HostedGame::seatFirstTime(int seat, const QString &name)
{
    m_list.passes[seat].hasJoined = true;
    QList<Seat> others = m_referee.match().setup().seats;
    const QString unnamed = others.takeAt(seat).name;
    m_referee.rename(seat, name.isEmpty() ? unnamed : nameApartFrom(others, name));
    beginIfAllHaveJoined();
}

void HostedGame::beginIfAllHaveJoined()
{
    if (!m_referee.hasBegun() && std::ranges::all_of(m_list.passes, &Pass::hasJoined))
        m_referee.begin();
}

void HostedGame::stopWaitingFor(int seat)
{
    if (m_yetToReturn.remove(seat) && m_yetToReturn.isEmpty()) {
        m_referee.holdClocks(false);
        m_company = {}; // So that everyone is told of the clocks.
    }
}

void HostedGame::welcome(const Guest &guest, std::optional<qint64> lastHeard)
{
    const auto start = std::chrono::steady_clock::now();
    guest.send(jsonText(m_feeds.at(guest.seat).catchUp()));
    // Joining a long game again and again must not keep the others waiting.
    if (const auto spent = std::chrono::steady_clock::now() - start; spent > 50ms)
        m_nextAdmission[guest.seat] = QDeadlineTimer(5 * spent);
    if (company() == m_company)
        guest.send(jsonText(companyEvent()));
    for (const Remark &remark : m_chat.since(lastHeard.value_or(highestSerial), guest.isWatcher))
        guest.send(jsonText(remark.toJson()));
}

Status HostedGame::carryOut(Guest &guest, const QString &op, JsonFields &fields)
{
    if (op == "say") {
        const QString text = fields.text("text");
        return fields.status() ? say(guest, text) : fields.status();
    }
    if (op == "lookAt") {
        const int step = fields.number("step", 0, std::numeric_limits<int>::max());
        const auto past =
            fields.status() ? m_feeds.at(guest.seat).past(step) : fields.status().error();
        if (past)
            guest.send(jsonText(*past));
        return past ? Status() : past.error();
    }
    if (op != "play" && op != "offer" && op != "answer")
        return Error{tr("unknown op %1").arg(quoted(op))};
    if (!guest.seat)
        return Error{tr("a watcher takes no part in the game")};
    return op == "play" ? play(*guest.seat, fields) : vote(*guest.seat, op, fields);
}

Status HostedGame::play(int seat, JsonFields &fields)
{
    const qint64 number = fields.integer("n", 0, highestSerial);
    const QString action = fields.text("action");
    if (!fields.status())
        return fields.status();
    if (number != m_referee.count(seat))
        return Error{tr("'n' is %1, but this seat's latest position has %2")
                         .arg(number)
                         .arg(m_referee.count(seat))};
    return m_referee.play(seat, action);
}

Status HostedGame::say(Guest &guest, const QString &text)
{
    if (!guest.maySpeak())
        return Error{tr("that is too much chat at once; wait a moment")};
    const Match &match = m_referee.match();
    const QString name = guest.seat ? match.setup().seats[*guest.seat].name : guest.name;
    const auto entry = m_chat.add({{0, guest.seat, name, text}, guest.isWatcher && match.toMove()});
    if (!entry)
        return entry.error();
    tell(entry->remark.toJson(), [&](const Guest &each) { return entry->reaches(each.isWatcher); });
    return {};
}

Status HostedGame::vote(int seat, const QString &op, JsonFields &fields)
{
    const auto what =
        op == "offer" ? std::optional(Proposal(fields.choice("what", proposalIds))) : std::nullopt;
    const bool accepts = what || fields.flag("accept");
    if (!fields.status())
        return fields.status();
    if (what == Proposal::Rematch && !m_options.hostsRematch)
        return Error{tr("this host plays only the one game")};
    if (Status voted = what ? m_ballot.propose(seat, *what) : m_ballot.answer(seat, accepts);
        !voted)
        return voted;
    if (!accepts)
        tell({{"event", "notice"},
              {"text", tr("%1 declines.").arg(m_referee.match().setup().seats[seat].name)}});
    carryOutOffer();
    return {};
}

void HostedGame::carryOutOffer()
{
    const auto agreed = m_ballot.takeIfAgreed();
    const auto cursor = agreed ? m_referee.takebackOf(agreed->seat) : std::nullopt;
    if (agreed && agreed->what == Proposal::Rematch)
        startRematch();
    else if (cursor)
        m_referee.goBack(*cursor);
    publishCompany();
}

/// Everyone moves one seat on, with the same invite.
void HostedGame::startRematch()
{
    const int seatCount = m_referee.match().seatCount();
    Referee::Notes notes;
    for (int seat = 0; seat < seatCount; ++seat)
        notes.takenBack << m_referee.count((seat + seatCount - 1) % seatCount);
    std::ranges::rotate(m_list.passes, m_list.passes.end() - 1);
    ++m_list.round;
    for (const auto &guest : m_guests) {
        guest->forgetResult();
        if (guest->seat)
            guest->seat = (*guest->seat + 1) % seatCount;
    }
    m_feeds.clear();
    for (Pass &pass : m_list.passes)
        pass.hasResult = false;
    m_referee.start(Match(m_referee.match().setup().forRematch(m_options.newSeed())), notes);
    m_referee.begin();
    openFeeds();
    for (const auto &guest : m_guests)
        welcome(*guest, std::nullopt);
}

void HostedGame::openFeeds()
{
    m_feeds.try_emplace(std::nullopt, m_referee, std::nullopt, m_list.round);
    for (int seat = 0; seat < m_list.passes.size(); ++seat) {
        if (!m_list.passes[seat].token.isEmpty())
            m_feeds.try_emplace(seat, m_referee, seat, m_list.round);
    }
}

void HostedGame::publish()
{
    emit changed();
    m_ballot.follow();
    if (m_feeds.empty())
        return;
    for (auto &[place, feed] : m_feeds) {
        const auto isThere = [seat = place](const Guest &guest) { return guest.seat == seat; };
        const auto update = feed.news();
        if (update
            && std::ranges::any_of(m_guests, isThere,
                                   [](const auto &guest) -> const Guest & { return *guest; }))
            tell(feed.position(*update), isThere);
    }
    publishCompany();
}

void HostedGame::publishCompany()
{
    const auto &offer = m_ballot.offer();
    if (offer && offer->what == Proposal::Rematch && company().presence.contains(Presence::Away))
        m_ballot.withdraw();
    if (const Company now = company(); std::exchange(m_company, now) != now)
        tell(companyEvent());
    for (const auto &guest : m_guests) {
        if (guest->seat && !m_referee.match().toMove() && guest->hasResult())
            m_list.passes[*guest->seat].hasResult = true;
    }
    emit published();
}

void HostedGame::followGuests()
{
    publishCompany();
    std::erase_if(m_guests, [](const auto &guest) { return guest->isGone(); });
}

Company HostedGame::company() const
{
    Company now{.thinking = m_referee.thinking(),
                .hasBegun = m_referee.hasBegun(),
                .hostsRematch = m_options.hostsRematch,
                .offer = m_ballot.offer()};
    for (const Pass &pass : m_list.passes) {
        const Presence absence = pass.hasJoined ? Presence::Away : Presence::Invited;
        now.presence << (pass.isRemote() ? absence : Presence::Here);
    }
    for (const auto &guest : m_guests) {
        if (guest->seat && !guest->isGone())
            now.presence[*guest->seat] = Presence::Here;
        else if (guest->isWatcher && !guest->isGone())
            ++now.watchers;
    }
    return now;
}

/// A clock stops when its seat is done, which in a simultaneous turn no position tells.
QJsonObject HostedGame::companyEvent() const
{
    QJsonObject event = m_company.toJson();
    if (const auto clocks = m_referee.clocks()) {
        event["clocks"] = clocksJson(clocks->timeLeft);
        event["running"] = listJson(clocks->running, std::identity());
    }
    return event;
}

void HostedGame::tell(const QJsonObject &event, const std::function<bool(const Guest &)> &reaches)
{
    const QByteArray line = jsonText(event);
    for (const auto &guest : m_guests) {
        if (!m_isSilenced && (!reaches || reaches(*guest)))
            guest->send(line);
    }
}

} // namespace tf
