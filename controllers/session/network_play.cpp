#include "controllers/session/network_play.h"

#include "controllers/network/guest/ticket.h"
#include "controllers/session/document.h"
#include "controllers/session/screen_hosting.h"
#include "model/storage/save_file.h"

#include <QScopedValueRollback>

namespace tf {
namespace {

/// The finished game, seated as this window has seen it: with no program in it.
Expected<Match> finishedGame(const QJsonObject &save, const PublicSetup &shown,
                             const Catalog &catalog)
{
    auto match = decodeMatch(jsonText(save), catalog);
    if (!match)
        return match;
    if (match->toMove() || match->setup().game != shown.game || match->setup().rules != shown.rules)
        return Error{Tr::tr("it is not the end of this game")};
    for (int seat = 0; seat < match->seatCount(); ++seat)
        match->setSeat(seat, shown.seats[seat]);
    return match;
}

std::unique_ptr<JoinedGame> gameOf(const Ticket &ticket, const Catalog &catalog)
{
    const auto dial = [invite = ticket.invite] { return dialTls(invite); };
    return std::make_unique<JoinedGame>(
        catalog, std::make_unique<GuestLink>(dial, ticket.invite.token, ticket.name,
                                             !ticket.keepsake.isEmpty()));
}

} // namespace

NetworkPlay::NetworkPlay(const Catalog &catalog, Document &document, std::function<Seed()> newSeed)
    : m_catalog(catalog), m_document(document), m_newSeed(std::move(newSeed))
{
    connect(&document, &Document::left, this, [this] {
        if (!m_isMovingDocument)
            leave();
    });
}

NetworkPlay::~NetworkPlay()
{
    blockSignals(true);
    leave();
}

bool NetworkPlay::keeps(const QString &path)
{
    return Ticket::isOne(path)
           || (Journal::isInFolder(path) && QFile::exists(HostFile::pathFor(path)));
}

Status NetworkPlay::discard(const QString &path)
{
    QFile secrets(Ticket::isOne(path) ? path : HostFile::pathFor(path));
    if (secrets.exists() && !secrets.remove())
        return Error{secrets.errorString()}.at(secrets.fileName());
    return {};
}

Status NetworkPlay::host(const Setup &setup)
{
    m_document.close();
    return takeHosting(ScreenHosting::start(
        setup, m_listening, {.pace = m_pace, .newSeed = m_newSeed, .hostsRematch = true}));
}

void NetworkPlay::join(const Invite &invite, const QString &name)
{
    m_document.close();
    m_ticket = std::make_unique<Ticket>(Ticket{invite, name});
    attach(gameOf(*m_ticket, m_catalog));
}

Status NetworkPlay::resume(const QString &path)
{
    m_document.close();
    if (!Ticket::isOne(path))
        return takeHosting(ScreenHosting::resume(
            path, m_catalog, {.pace = m_pace, .newSeed = m_newSeed, .hostsRematch = true}));
    const auto ticket = Ticket::load(path);
    if (ticket) {
        m_ticket = std::make_unique<Ticket>(*ticket);
        attach(gameOf(*ticket, m_catalog));
    }
    const Status recalled = ticket ? m_game->recall(ticket->keepsake) : ticket.error();
    if (!recalled)
        leave();
    return recalled ? recalled : recalled.error().at(tr("cannot open %1").arg(path));
}

void NetworkPlay::leave()
{
    if (!m_game)
        return;
    keepTicket();
    // Later, as this may be the answer to one of its own signals.
    m_game->disconnect();
    m_game->link().hangUp();
    m_game.release()->deleteLater();
    m_hosting.reset();
    m_ticket.reset();
    m_failure.clear();
    m_isShown = m_isHome = false;
    chat.setRows({});
    setProblem({});
    emit changed();
}

void NetworkPlay::callOff()
{
    if (m_hosting)
        m_hosting->discard();
    m_document.close();
}

bool NetworkPlay::isConnected() const
{
    return m_hosting || (m_game && m_game->link().isConnected());
}

const Company &NetworkPlay::company() const
{
    return m_game->company();
}

std::optional<int> NetworkPlay::seat() const
{
    return m_game->seat();
}

void NetworkPlay::handle(const Request &request)
{
    if (m_hosting && std::holds_alternative<request::HandOver>(request))
        m_hosting->handOver(*m_game);
    else if (!m_failure.isEmpty() && !std::holds_alternative<request::LookAt>(request))
        emit sent(message::Refused{m_failure});
    else
        m_game->handle(request);
}

void NetworkPlay::say(const QString &text)
{
    ask({{"op", "say"}, {"text", text}});
}

void NetworkPlay::offer(Proposal what)
{
    ask({{"op", "offer"}, {"what", proposalIds.at(std::size_t(what))}});
}

void NetworkPlay::answer(bool accepts)
{
    ask({{"op", "answer"}, {"accept", accepts}});
}

std::optional<Invite> NetworkPlay::invite(std::optional<int> seat) const
{
    Hosting &hosting = m_hosting->hosting();
    const Pass pass = seat ? hosting.game().list().passes.value(*seat) : Pass();
    if (seat && !pass.isRemote())
        return std::nullopt;
    return hosting.invite(seat);
}

Endpoint NetworkPlay::address() const
{
    return m_hosting->hosting().address();
}

quint16 NetworkPlay::listeningPort() const
{
    return m_hosting->hosting().listening().port;
}

QStringList NetworkPlay::ownAddresses() const
{
    QStringList texts;
    for (const QString &name : addressesOf(m_hosting->hosting().listening()))
        texts << Endpoint{name, listeningPort()}.text();
    return texts;
}

Status NetworkPlay::setAddress(const QString &text)
{
    const auto address = Endpoint::parseDestination(text, listeningPort());
    if (!address)
        return address.error();
    m_hosting->hosting().setAddress(*address);
    emit changed();
    return {};
}

Status NetworkPlay::giveSeat(int seat, Level level)
{
    return m_hosting->hosting().game().giveSeat(seat, level);
}

Status NetworkPlay::takeHosting(Expected<std::unique_ptr<ScreenHosting>> hosting)
{
    if (!hosting)
        return hosting.error();
    m_hosting = std::move(*hosting);
    connect(&m_hosting->hosting(), &Hosting::problemChanged, this, &NetworkPlay::setProblem);
    attach(std::make_unique<JoinedGame>(m_catalog, m_hosting->link()));
    // Once the screen has been sent what led there.
    connect(
        m_game.get(), &JoinedGame::companyChanged, m_hosting.get(),
        [this] {
            if (m_game->link().isConnected())
                m_hosting->follow(*m_game);
        },
        Qt::QueuedConnection);
    [[maybe_unused]] const Status kept = m_hosting->hosting().keep();
    return {};
}

void NetworkPlay::attach(std::unique_ptr<JoinedGame> game)
{
    m_game = std::move(game);
    connect(m_game.get(), &JoinedGame::sent, this, &NetworkPlay::pass);
    connect(m_game.get(), &JoinedGame::finished, this, &NetworkPlay::bringHome);
    connect(m_game.get(), &JoinedGame::companyChanged, this, [this] {
        if (m_isHome && !isConnected())
            m_game->link().hangUp(); // The host has gone home too.
        emit changed();
    });
    connect(m_game.get(), &JoinedGame::failed, this, &NetworkPlay::fail);
    connect(m_game.get(), &JoinedGame::said, &chat, &ChatModel::add);
}

void NetworkPlay::pass(const Message &message)
{
    const auto *update = std::get_if<message::Update>(&message);
    const bool isNewGame =
        update && update->frame && update->frame->cause == Frame::Cause::NewMatch;
    if (isNewGame && m_isHome) {
        const QScopedValueRollback moving(m_isMovingDocument, true);
        m_document.close();
        m_isHome = false;
    }
    if (update && m_isHome)
        return;
    emit sent(message);
    if (isNewGame)
        noteShown();
    if (update && update->setup)
        keepTicket();
}

void NetworkPlay::bringHome(const QJsonObject &save, const Message &lastUpdate)
{
    const bool isNewGame =
        std::get<message::Update>(lastUpdate).frame->cause == Frame::Cause::NewMatch;
    if (m_isHome && !isNewGame)
        return;
    auto match = finishedGame(save, m_game->setup(), m_catalog);
    if (!match) {
        pass(lastUpdate);
        emit sent(message::Notice{
            match.error().at(tr("the host's copy of the game cannot be used")).message});
        return;
    }
    m_isHome = true;
    {
        const QScopedValueRollback moving(m_isMovingDocument, true);
        const QScopedValueRollback coming(m_isComingHome, !isNewGame);
        m_document.start(std::move(*match));
    }
    noteShown();
    keepTicket();
}

void NetworkPlay::noteShown()
{
    if (!std::exchange(m_isShown, true))
        emit opened();
    emit changed();
}

void NetworkPlay::keepTicket()
{
    if (!m_ticket || !m_isShown)
        return;
    m_ticket->keepsake = m_game->keepsake();
    const Status kept = m_isHome ? discard(m_ticket->path()) : m_ticket->save();
    setProblem(kept ? QString()
                    : kept.error()
                          .at(tr("this game will not wait under Continue, so keep its invite"))
                          .message);
}

void NetworkPlay::fail(const QString &cause)
{
    m_failure = cause;
    if (!m_isShown)
        leave();
    emit changed();
    emit failed(cause);
}

void NetworkPlay::setProblem(const QString &problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

void NetworkPlay::ask(const QJsonObject &request)
{
    if (m_game && m_game->link().isConnected())
        m_game->link().send(request);
    else
        emit sent(message::Refused{tr("there is no connection to the host")});
}

} // namespace tf
