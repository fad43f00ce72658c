#include "controllers/network/guest/remote_table.h"

#include "controllers/protocol/update_json.h"
#include "model/base/json.h"
#include "model/base/overloaded.h"
#include "model/match/action_text.h"
#include "model/storage/save_file.h"

namespace tf {

RemoteTable::RemoteTable(const Catalog &catalog, std::unique_ptr<GuestLink> link)
    : m_catalog(catalog), m_link(std::move(link)), m_reader(catalog)
{
    connect(m_link.get(), &GuestLink::heard, this,
            [this](const Envelope &, const QJsonObject &line) { hear(line); });
    connect(m_link.get(), &GuestLink::failed, this, &RemoteTable::fail);
    connect(m_link.get(), &GuestLink::connectedChanged, this, [this] {
        if (m_hasFinished && !m_link->isConnected())
            hangUp(); // The host has gone home too.
        sendPresence();
    });
    connect(m_link.get(), &GuestLink::accepted, this, [this] { emit sent(message::Accepted{}); });
    connect(m_link.get(), &GuestLink::refused, this, [this](const QString &reason) {
        if (std::exchange(m_wantedStep, std::nullopt))
            m_isLookingBack = m_shownStep != m_present.step;
        emit sent(message::Refused{reason});
    });
}

Status RemoteTable::recall(const QJsonObject &cachedPosition)
{
    auto update = m_reader.readUpdate(cachedPosition);
    if (!update)
        return update.error();
    if (!update->frame || update->frame->isLookingBack)
        return Error{tr("it holds no position")};
    update->round = cachedPosition["round"].toInt();
    update->frame->awaitsHuman = backlog().position.isOwnTurn;
    takePosition(*update);
    return {};
}

QJsonObject RemoteTable::cachedPosition() const
{
    Frame still = m_present;
    still.cause = Frame::Cause::NewMatch;
    still.lastEvents.reset();
    still.step = 0;
    still.awaitsHuman = false;
    QJsonObject kept =
        updateJson({m_setup, HistoryChange{}, still,
                    Progress{.permissions = Permissions::amongOthers(false, false)}});
    kept["round"] = m_round.value_or(0);
    return kept;
}

void RemoteTable::handle(const Request &request)
{
    if (const Status done = carryOut(request); !done)
        emit sent(message::Refused{done.error().message});
}

void RemoteTable::hear(const QJsonObject &line)
{
    const auto message = m_reader.read(line);
    if (!message) {
        hangUp();
        return fail(message.error().at(tr("cannot read what the host sent")).message);
    }
    if (!*message)
        return;
    std::visit(Overloaded{[this](const message::Update &update) {
                              if (update.frame->isLookingBack)
                                  takePast(*update.frame);
                              else
                                  takePosition(update);
                          },
                          [this](const message::PresenceChange &change) {
                              m_presence = *change.presence;
                              sendPresence(m_hasFinished ? std::nullopt : change.clocks);
                          },
                          [this](const auto &other) { emit sent(other); }},
               **message);
}

void RemoteTable::takePosition(message::Update update)
{
    const PublicSetup before = std::exchange(m_setup, m_reader.setup());
    const bool isSameGame = std::exchange(m_round, update.round) == update.round
                            && before.game == m_setup.game && before.rules == m_setup.rules;
    Frame &frame = *update.frame;
    if (frame.cause == Frame::Cause::NewMatch && isSameGame)
        frame.cause = Frame::Cause::Seek;
    const bool isNew = frame.cause == Frame::Cause::NewMatch;
    if (m_hasFinished && !isNew)
        return;
    if (isNew) {
        m_presence = {};
        m_hasFinished = false;
        emit aboutToOpen();
    }

    const bool callsBack = frame.callsViewerBack(m_present.awaitsHuman);
    m_present = frame;
    if (m_isLookingBack && !callsBack) {
        update.frame.reset();
    } else {
        m_shownStep = frame.step;
        m_wantedStep.reset();
        if (std::exchange(m_isLookingBack, false) && frame.cause == Frame::Cause::Action)
            frame.cause = Frame::Cause::Seek;
    }

    const bool isWhole = m_present.outcome && !update.save.isEmpty();
    const Status handedOver = isWhole ? finish(update.save, isNew) : Status();
    if (!m_hasFinished)
        emit sent(update);
    if (!handedOver)
        emit sent(message::Notice{
            handedOver.error().at(tr("the host's copy of the game cannot be used")).message});
    if (isNew || m_hasFinished)
        sendPresence();
}

void RemoteTable::takePast(const Frame &frame)
{
    const auto wanted = std::exchange(m_wantedStep, std::nullopt);
    if (!m_isLookingBack)
        return;
    show(frame);
    if (wanted)
        lookAt(*wanted);
}

/// It is seated as this window has seen it: with no program in it.
Status RemoteTable::finish(const QJsonObject &save, bool isNew)
{
    auto match = decodeMatch(jsonText(save), m_catalog);
    if (!match)
        return match.error();
    if (match->toMove() || match->setup().game != m_setup.game
        || match->setup().rules != m_setup.rules)
        return Error{tr("it is not the end of this game")};
    for (int seat = 0; seat < match->seatCount(); ++seat)
        match->setSeat(seat, m_setup.seats[seat]);
    m_hasFinished = true;
    emit finished(*match, isNew);
    return {};
}

void RemoteTable::sendPresence(const std::optional<ClockReading> &clocks)
{
    m_presence.ownSeat = m_present.viewer.seat();
    m_presence.isConnected = m_link->isConnected();
    m_presence.unsent.clear();
    for (const request::Play &play :
         m_presence.isConnected ? QList<request::Play>() : backlog().actions)
        m_presence.unsent << play.action;
    if (hasPosition())
        emit sent(message::PresenceChange{m_presence, clocks});
}

void RemoteTable::fail(const QString &cause)
{
    m_presence.failure = cause;
    sendPresence();
    emit failed(cause);
}

Status RemoteTable::carryOut(const Request &request)
{
    using namespace request;
    return std::visit(
        Overloaded{[this](const Play &asked) { return play(asked); },
                   [this](Resign) { return play({resignWord}); },
                   [this](LookAt asked) {
                       lookAt(asked.step);
                       return Status();
                   },
                   [&]<class Asked>(const Asked &) -> Status {
                       if constexpr (!requires { Asked::op; })
                           return Error{tr("that is not possible while others play elsewhere")};
                       if (!m_link->isConnected())
                           return Error{tr("there is no connection to the host")};
                       m_link->send(request);
                       return {};
                   }},
        request);
}

Status RemoteTable::play(const request::Play &asked)
{
    if (!m_presence.failure.isEmpty())
        return Error{m_presence.failure};
    if (asked.action != resignWord && m_isLookingBack)
        return Error{tr("you are looking back; go back to the game first")};
    if (asked.action != resignWord && !m_link->isConnected() && !m_present.awaitsHuman)
        return Error{tr("there is no connection to the host yet")};
    // The board does not show a move that is waiting, so another is meant in its place.
    if (!m_link->isConnected() && !m_setup.game->hasLongTurns)
        m_link->dropActions();
    m_link->play(asked.action, asked.untilEvent);
    emit actionQueued();
    if (!m_link->isConnected())
        sendPresence();
    return {};
}

void RemoteTable::lookAt(int step)
{
    if (step >= m_present.step) {
        if (std::exchange(m_isLookingBack, false))
            show(m_present);
    } else if (m_wantedStep) {
        m_wantedStep = step;
        m_isLookingBack = true;
    } else if (step != m_shownStep && m_link->isConnected()) {
        m_wantedStep = step;
        m_isLookingBack = true;
        m_link->send(request::LookAt{step});
    }
}

void RemoteTable::show(Frame frame)
{
    const bool isNextStep = frame.step == std::exchange(m_shownStep, frame.step) + 1;
    frame.cause = isNextStep && frame.lastEvents ? Frame::Cause::Action : Frame::Cause::Seek;
    emit sent(message::Update{.frame = frame});
}

} // namespace tf
