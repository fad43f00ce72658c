#include "controllers/network/host/guests.h"

#include "controllers/network/host/guest_list.h"
#include "controllers/protocol/message_json.h"
#include "controllers/protocol/request_json.h"
#include "model/base/json.h"
#include "model/base/overloaded.h"
#include "model/storage/save_file.h"

#include <QJsonDocument>

#include <numeric>

using namespace std::chrono_literals;

namespace tf {

namespace {

/// A program's command and a file's name are the host's own business.
QJsonObject shareableSave(const Match &match)
{
    Match shared = match.copy();
    for (int seat = 0; seat < shared.seatCount(); ++seat) {
        if (const Player &player = shared.setup().seats[seat].player;
            player.isAutomatic() && !player.level())
            shared.setPlayer(seat, {});
    }
    return QJsonDocument::fromJson(encodeMatch(shared)).object();
}

/// To each guest, it is the one human, and any program is just another player.
void maskPlayers(PublicSetup &setup, std::optional<int> ownSeat)
{
    for (int seat = 0; seat < setup.seats.size(); ++seat) {
        if (Player &player = setup.seats[seat].player; !player.level())
            player = seat == ownSeat ? Player{} : Player::remote();
    }
}

Expected<request::Join> joinIn(const QJsonObject &line)
{
    if (line["op"] != request::Join::op)
        return Error{Tr::tr("the first line must have the op 'join'")};
    const auto join = requestFromJson(line);
    return join ? Expected(std::get<request::Join>(*join)) : join.error();
}

} // namespace

Guests::Guests(Table &table, Party &party)
    : m_table(table), m_party(party),
      m_reception([this](ChannelPtr channel, const Expected<QJsonObject> &line) {
          if (const auto request = line ? joinIn(*line) : line.error())
              admit(std::move(channel), *request);
          else
              turnAway(std::move(channel), request.error().message);
      })
{
    const auto notify = [this](const QString &text) { tell(message::Notice{text}); };
    connect(&table, &Table::published, this, &Guests::publish);
    connect(&table, &Table::noticed, this, notify);
    connect(&party, &Party::noticed, this, notify);
    connect(&party, &Party::presenceChanged, this, [this] { tell(presence()); });
    connect(&party, &Party::aboutToRematch, this, &Guests::changeSeats);
    connect(&party, &Party::said, this, [this](const ChatLog::Entry &entry) {
        tell(entry.remark, [&](const Guest &guest) { return entry.reaches(!guest.seat); });
    });
}

void Guests::admit(ChannelPtr channel, const request::Join &request)
{
    const auto place = placeOf(m_party.list(), request.token);
    if (!place)
        return turnAway(std::move(channel), place.error().message);
    const Place seat = *place;
    if (!seat && m_party.presence().watchers >= mostWatchers)
        return turnAway(std::move(channel),
                        tr("the game has its %1 watchers already").arg(mostWatchers));
    if (m_isSilenced || !m_nextAdmission[seat].hasExpired())
        return; // The guest tries again in a moment.

    for (const auto &guest : m_guests) {
        if (seat && guest->seat == seat)
            guest->dismiss(tr("this seat has been taken up again from another connection"));
    }
    if (seat)
        m_party.receive(*seat, request.name);
    if (m_isSilenced)
        return;

    const Guest &guest = *m_guests.emplace_back(std::make_unique<Guest>(
        std::move(channel), request, seat,
        [this](const Guest &asker, const Request &asked) { return carryOut(asker, asked); }));
    connect(&guest, &Guest::changed, this, &Guests::countHeads, Qt::QueuedConnection);
    welcome(guest);
    const Presence before = m_party.presence();
    countHeads();
    if (m_party.presence() == before)
        guest.send(jsonText(messageJson(presence())));
    for (const Remark &remark :
         m_party.chat().since(request.lastHeard.value_or(highestSerial), !seat))
        guest.send(jsonText(messageJson(remark)));
}

void Guests::welcome(const Guest &guest)
{
    const auto start = std::chrono::steady_clock::now();
    guest.send(lineFor(guest.seat, m_feeds.at(guest.seat).catchUp()));
    // Joining a long game again and again must not keep the others waiting.
    if (const auto spent = std::chrono::steady_clock::now() - start; spent > 50ms)
        m_nextAdmission[guest.seat] = QDeadlineTimer(5 * spent);
}

Status Guests::carryOut(const Guest &guest, const Request &request)
{
    if (const auto *say = std::get_if<request::Say>(&request))
        return m_party.say(guest.seat, guest.name, !guest.seat, say->text);
    if (const auto *look = std::get_if<request::LookAt>(&request))
        return showPast(guest, look->step);
    return guest.seat ? carryOutFor(*guest.seat, request)
                      : Error{tr("a watcher takes no part in the game")};
}

Status Guests::carryOutFor(int seat, const Request &request)
{
    using namespace request;
    return std::visit(
        Overloaded{[&](const Play &asked) { return m_table.play(seat, asked); },
                   [&](Propose asked) { return m_party.propose(seat, asked.what); },
                   [&](Answer asked) { return m_party.answer(seat, asked.accepts); },
                   [&](SkipToResult) { return m_table.autoplay().skipToResult(); },
                   [](const auto &) { return Status(Error{tr("you have joined already")}); }},
        request);
}

Status Guests::showPast(const Guest &guest, int step) const
{
    const Feed &feed = m_feeds.at(guest.seat);
    if (step >= feed.presentStep())
        return Error{tr("the history has no earlier step %1").arg(step)};
    guest.send(jsonText(messageJson(message::Update{.frame = feed.frameAt(step)})));
    return {};
}

void Guests::changeSeats()
{
    m_feeds.clear();
    for (const auto &guest : m_guests) {
        guest->forgetResult();
        if (guest->seat)
            guest->seat = (*guest->seat + 1) % m_table.match()->seatCount();
    }
}

void Guests::openFeeds()
{
    m_feeds.try_emplace(std::nullopt, m_table, Viewer::bystander());
    for (int seat = 0; seat < m_party.list().passes.size(); ++seat) {
        if (!m_party.list().passes[seat].token.isEmpty())
            m_feeds.try_emplace(seat, m_table, Viewer::atSeat(seat));
    }
}

void Guests::publish()
{
    if (m_isSilenced)
        return;
    const bool isNewGame = m_feeds.empty();
    if (isNewGame)
        openFeeds();
    for (auto &[place, feed] : m_feeds) {
        const auto update = feed.news();
        QByteArray line;
        for (const auto &guest : m_guests) {
            if (!update || guest->seat != place)
                continue;
            if (line.isEmpty())
                line = lineFor(place, isNewGame ? feed.catchUp() : *update);
            guest->send(line);
        }
    }
    // Later, as a guest that has gone may be what is being served now.
    if (!m_table.match()->toMove())
        QMetaObject::invokeMethod(this, &Guests::countHeads, Qt::QueuedConnection);
}

void Guests::countHeads()
{
    QSet<int> seats;
    int watchers = 0;
    for (const auto &guest : m_guests) {
        if (guest->seat && !m_table.match()->toMove() && guest->hasResult())
            m_party.noteResultKnown(*guest->seat);
        if (guest->isGone())
            continue;
        if (guest->seat)
            seats << *guest->seat;
        else
            ++watchers;
    }
    std::erase_if(m_guests, [](const auto &guest) { return guest->isGone(); });
    m_party.setConnected(seats, watchers);
    emit served();
}

QByteArray Guests::lineFor(Place place, message::Update update) const
{
    const Match &match = *m_table.match();
    const bool isOver = !match.toMove();
    const bool isUnderWay = m_table.hasBegun() && !isOver;
    if (update.setup)
        maskPlayers(*update.setup, place);
    update.progress = {.step = update.frame->step,
                       .seed = isOver ? std::optional(match.setup().seed) : std::nullopt,
                       .permissions = Permissions::amongOthers(
                           isUnderWay && place && match.isIn(*place),
                           isUnderWay && place && m_table.autoplay().botsAreAlone()),
                       .awaitsPlayers = !m_table.hasBegun() && !isOver};
    update.clocks = m_table.clocks().reading();
    update.number = place ? m_table.turns().count(*place) : 0;
    update.round = m_party.list().round;
    const bool isCalledOff = isOver && !m_party.reasonCalledOff().isEmpty();
    if (isCalledOff) {
        update.frame->outcome = {QList<int>(match.seatCount()), m_party.reasonCalledOff(),
                                 Ending::Forfeit};
        std::iota(update.frame->outcome->best.begin(), update.frame->outcome->best.end(), 0);
    } else if (isOver) {
        update.save = shareableSave(match);
    }
    QJsonObject event = messageJson(update, match.setup());
    if (isCalledOff)
        event["calledOff"] = true;
    return jsonText(event);
}

Message Guests::presence() const
{
    return message::PresenceChange{m_party.presence(), m_table.clocks().reading()};
}

void Guests::tell(const Message &message, const std::function<bool(const Guest &)> &reaches)
{
    if (m_isSilenced || m_guests.empty())
        return;
    const QByteArray line = jsonText(messageJson(message));
    for (const auto &guest : m_guests) {
        if (!reaches || reaches(*guest))
            guest->send(line);
    }
}

} // namespace tf
