#include "controllers/session/session.h"

#include "controllers/clubs/club_games.h"
#include "controllers/network/guest/remote_table.h"
#include "controllers/network/guest/ticket.h"
#include "controllers/network/host/table_server.h"
#include "controllers/session/document.h"
#include "controllers/settings/quick_play.h"

#include <QSettings>

namespace tf {

namespace {

constexpr QLatin1StringView listsGamesKey("listsGames");

/// Whether the request is for the people at a table, and so outlasts its game.
bool isConversation(const Request &request)
{
    return std::holds_alternative<request::Say>(request)
           || std::holds_alternative<request::Propose>(request)
           || std::holds_alternative<request::Answer>(request);
}

} // namespace

Session::Session(const Catalog &catalog, Screen &screen, Document &document,
                 std::function<Seed()> newSeed)
    : DirectClient(screen), m_catalog(catalog), m_document(document), m_newSeed(std::move(newSeed))
{
    connect(&document, &Document::left, this, &Session::leave);
    connect(&screen.table(), &Table::aboutToReopen, this, [this] {
        // The result still waits under Continue for a guest who lacks it.
        if (m_server && m_server->party().owesResult())
            m_document.autosave().setAside();
        leave();
    });
}

Session::~Session()
{
    blockSignals(true);
    m_document.putAway();
    leave();
    m_screen.table().host().close();
}

void Session::submit(const Request &request)
{
    if (const auto managed = m_server ? manageServer(request) : std::nullopt) {
        if (!*managed)
            receive(message::Refused{managed->error().message});
    } else if (m_remote && (!m_remote->hasFinished() || isConversation(request))) {
        m_remote->handle(request);
    } else {
        DirectClient::submit(request);
    }
}

bool Session::keeps(const QString &path)
{
    return Ticket::isOne(path)
           || (Journal::isInFolder(path) && QFile::exists(HostFile::pathFor(path)));
}

Status Session::discard(const QString &path)
{
    QFile secrets(Ticket::isOne(path) ? path : HostFile::pathFor(path));
    if (secrets.exists() && !secrets.remove())
        return Error{secrets.errorString()}.at(secrets.fileName());
    return {};
}

Status Session::host(const Setup &setup)
{
    m_document.close();
    auto file = HostFile::create(setup, m_listening);
    if (!file)
        return file.error();
    Status served = serve(Match(setup), *file);
    // No invite names the port yet, so any will do.
    if (!served && std::exchange(file->listening.port, 0) == defaultPort)
        served = serve(Match(setup), *file);
    return served;
}

void Session::join(const Invite &invite, const QString &name)
{
    m_document.close();
    visit({invite, name});
}

Status Session::sitAt(ClubGames &games, club::Id table)
{
    m_document.close();
    auto remote = games.open(table);
    if (!remote)
        return remote.error();
    m_club = &games;
    follow(std::move(*remote));
    Status recalled = games.recall();
    if (!recalled)
        leave();
    return recalled;
}

Status Session::resume(const QString &path)
{
    m_document.close();
    if (!Ticket::isOne(path))
        return resumeHosting(path);
    const auto ticket = Ticket::load(path);
    if (ticket)
        visit(*ticket);
    const Status recalled = ticket ? m_remote->recall(ticket->cachedPosition) : ticket.error();
    if (!recalled)
        leave();
    return recalled ? recalled : recalled.error().at(tr("cannot open %1").arg(path));
}

void Session::callOff()
{
    if (!m_server || m_server->party().hasBegun())
        return;
    m_server->forget();
    m_document.autosave().release(false);
    m_document.close();
}

bool Session::stepAway()
{
    if (!m_server || !m_screen.table().isShared())
        return false;
    m_isAway = true;
    receive(message::PresenceChange{});
    receive(message::Closed{});
    emit unattendedGameChanged();
    return true;
}

void Session::comeBack()
{
    if (!std::exchange(m_isAway, false))
        return;
    emit unattendedGameChanged();
    for (const Remark &remark : m_server->party().chat().since(0, false))
        receive(remark);
    m_screen.retell();
}

std::optional<UnattendedGame> Session::unattendedGame() const
{
    if (!m_isAway)
        return std::nullopt;
    using enum UnattendedGame::State;
    const Table &table = m_screen.table();
    const Match &match = *table.match();
    const auto &invitations = m_server->party().presence().invitations;
    UnattendedGame game{match.game().title};
    if (!match.toMove())
        game.state = IsOver;
    else if (!table.hasBegun())
        game.state = invitations && !invitations->knocks.isEmpty() ? HasKnock : AwaitsPlayers;
    else if (std::ranges::any_of(match.setup().humans(),
                                 [&](int seat) { return table.awaits(seat); }))
        game.state = AwaitsOwner;
    return game;
}

bool Session::wouldLosePlay() const
{
    return !progress().isOver() && !(m_server ? m_server->problem() : m_problem).isEmpty();
}

void Session::hear(const Message &message)
{
    if (m_isAway)
        emit unattendedGameChanged();
    else
        receive(message);
}

/// Nothing, if the request is not for the server.
std::optional<Status> Session::manageServer(const Request &request)
{
    if (const auto *asked = std::get_if<request::SetAddress>(&request))
        return m_server->setAddress(asked->address);
    if (const auto *answer = std::get_if<request::AnswerKnock>(&request))
        return m_server->answerKnock(answer->id, answer->admits);
    const auto *asked = std::get_if<request::SetListed>(&request);
    if (!asked)
        return std::nullopt;
    QSettings().setValue(listsGamesKey, asked->isListed);
    listIfWanted();
    return Status();
}

void Session::listIfWanted()
{
    const PublicSetup &setup = m_screen.table().match()->setup();
    const QString name =
        ownName().isEmpty() ? setup.seats[setup.humans().value(0)].name : ownName();
    m_server->setListing(QSettings().value(listsGamesKey, true).toBool() ? std::optional(name)
                                                                         : std::nullopt);
}

Status Session::serve(Match match, const HostFile &file)
{
    auto server = TableServer::open(m_screen.table(), std::move(match), file,
                                    &m_document.autosave(), m_newSeed);
    if (!server)
        return server.error();
    m_server = std::move(*server);
    listIfWanted();
    connect(m_server.get(), &TableServer::problemChanged, this, &Session::setProblem);
    connect(&m_server->party(), &Party::aboutToRematch, &m_document, &Document::putAway);
    if (m_document.autosave().problem().isEmpty())
        setProblem(m_server->problem());
    return {};
}

Status Session::resumeHosting(const QString &journalPath)
{
    auto journal = std::make_unique<Journal>(journalPath);
    if (journal->isOpenElsewhere())
        return Error{tr("that game is open in another window")};
    auto contents = Journal::read(journalPath, m_catalog);
    if (contents && !contents->warnings.isEmpty())
        contents = Error{contents->warnings.first()};
    if (!contents)
        return contents.error().at(tr("cannot open %1").arg(journalPath));
    const auto file = HostFile::load(journalPath, contents->match);
    if (!file)
        return file.error();

    m_document.autosave().adopt(std::move(journal));
    Status served = serve(std::move(contents->match), *file);
    if (!served)
        m_document.autosave().setAside();
    return served;
}

void Session::visit(const Ticket &ticket)
{
    m_ticket = std::make_unique<Ticket>(ticket);
    const auto dial = [invite = ticket.invite] { return dialTls(invite); };
    follow(std::make_unique<RemoteTable>(
        m_catalog, std::make_unique<GuestLink>(dial, ticket.invite.token, ticket.name,
                                               !ticket.cachedPosition.isEmpty())));
}

void Session::follow(std::unique_ptr<RemoteTable> remote)
{
    m_remote = std::move(remote);

    connect(m_remote.get(), &RemoteTable::aboutToOpen, this, [this] {
        m_document.putAway();
        if (m_screen.table().match())
            m_screen.table().host().close();
    });
    connect(m_remote.get(), &RemoteTable::sent, this, [this](const Message &message) {
        receive(message);
        if (const auto *update = std::get_if<message::Update>(&message); update && update->setup)
            keepTicket();
    });
    connect(m_remote.get(), &RemoteTable::finished, this, &Session::takeFinished);
    connect(m_remote.get(), &RemoteTable::failed, this, [this](const QString &cause) {
        if (m_remote->hasPosition())
            return;
        leave();
        emit joinFailed(cause);
    });
}

void Session::takeFinished(const Match &match, bool isNew)
{
    if (!isNew)
        m_screen.expectEnding();
    m_document.receive(match.copy());
    // Until the finished game is on disk, the ticket is the way to it.
    if (m_ticket && m_document.autosave().problem().isEmpty())
        QFile::remove(m_ticket->path());
    setProblem({});
}

/// An unfinished game waits under Continue.
void Session::leave()
{
    if (!m_server && !m_remote)
        return;
    if (m_server) {
        m_server->finish();
        m_server.reset();
        if (std::exchange(m_isAway, false))
            emit unattendedGameChanged();
    } else {
        keepTicket();
        // Later, as this may be the answer to one of its own signals.
        m_remote->disconnect();
        m_remote->hangUp();
        m_remote.release()->deleteLater();
        m_ticket.reset();
        if (ClubGames *games = std::exchange(m_club, nullptr))
            games->release();
    }
    setProblem({});
    receive(message::PresenceChange{});
}

void Session::keepTicket()
{
    if (!m_ticket || !m_remote->hasPosition() || m_remote->hasFinished())
        return;
    m_ticket->cachedPosition = m_remote->cachedPosition();
    const Status kept = m_ticket->save();
    setProblem(kept ? QString()
                    : kept.error()
                          .at(tr("this game will not wait under Continue, so keep its invite"))
                          .message);
}

void Session::setProblem(const QString &problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

} // namespace tf
