#include "controllers/clubs/club_games.h"

#include "controllers/network/guest/remote_table.h"
#include "controllers/network/member/club_link.h"
#include "controllers/profile/profile.h"
#include "model/base/text.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"

using namespace std::chrono_literals;

namespace tf {

ClubGames::ClubGames(const Catalog &catalog, Profile &profile, const QDir &folder)
    : m_catalog(catalog), m_profile(profile), m_folder(folder)
{
    m_patience.setInterval(20s);
    connect(&m_patience, &QTimer::timeout, this, &ClubGames::endErrand);
}

ClubGames::~ClubGames() = default;

QStringList ClubGames::load()
{
    QStringList warnings;
    for (const QFileInfo &file : m_folder.entryInfoList({"*.json"}, QDir::Files)) {
        const auto bytes = readFile(file.filePath());
        if (const auto game = bytes ? ClubGame::decode(*bytes) : bytes.error())
            m_games[game->card.table] = *game;
        else
            warnings << game.error().at(file.filePath()).message;
    }
    return warnings;
}

void ClubGames::setLink(club::ClubLink &link)
{
    m_link = &link;
    connect(&link, &club::ClubLink::heard, this, &ClubGames::hear);
    connect(&link, &club::ClubLink::connectedChanged, this, [this] {
        if (!m_link->isConnected())
            endErrand();
    });
}

Expected<std::unique_ptr<RemoteTable>> ClubGames::open(club::Id table)
{
    const auto game = m_games.find(table);
    if (!m_link->isConnected() && (game == m_games.end() || !game->second.hasPosition()))
        return Error{tr("there is no connection to the club")};
    m_shownId = table;
    m_isShownRated = game != m_games.end() && game->second.card.terms.isRated;
    if (m_errandId == table)
        endErrand();
    auto remote = dial(table);
    m_shown = remote.get();
    emit changed();
    return remote;
}

Status ClubGames::recall()
{
    return m_link->isConnected() ? Status()
                                 : m_shown->recall(m_games.at(*m_shownId).cachedPosition);
}

void ClubGames::release()
{
    if (m_shown)
        m_shown->disconnect(this);
    m_shown = nullptr;
    if (const auto left = m_games.find(m_shownId.value_or(0)); left != m_games.end()) {
        m_visited.remove(left->first);
        save(left->second);
    }
    m_shownId.reset();
    QMetaObject::invokeMethod(this, &ClubGames::startErrand, Qt::QueuedConnection);
    emit changed();
}

void ClubGames::hear(const club::Message &message)
{
    if (const auto *own = std::get_if<club::OwnTables>(&message)) {
        takeAll(own->cards);
    } else if (const auto *card = std::get_if<club::Card>(&message)) {
        const bool isNew = !m_games.contains(card->table) && !card->isOver;
        const bool hasTurnCome = take(*card);
        if (isNew)
            emit began(*card);
        else if (hasTurnCome)
            emit turnsCame({*card});
    } else {
        return;
    }
    emit changed();
    startErrand();
}

void ClubGames::takeAll(const QList<club::Card> &cards)
{
    QSet<club::Id> gone;
    for (const auto &[table, game] : m_games)
        gone << table;
    QList<club::Card> due;
    for (const club::Card &card : cards) {
        gone.remove(card.table);
        if (take(card))
            due << card;
    }
    for (const club::Id table : std::as_const(gone))
        forget(table);
    if (!due.isEmpty())
        emit turnsCame(due);
}

/// Says whether the member's turn has come.
bool ClubGames::take(const club::Card &card)
{
    constexpr std::size_t mostGames = 5000;
    if (card.isCollected || !card.seat
        || (m_games.size() >= mostGames && !m_games.contains(card.table))) {
        forget(card.table);
        return false;
    }
    ClubGame &game = m_games[card.table];
    const club::Card before = std::exchange(game.card, card);
    game.deadline = card.isOwnTurn() && card.timeLeft
                        ? QDateTime::currentDateTimeUtc().addMSecs(card.timeLeft->count())
                        : QDateTime();
    m_visited.remove(card.table);
    save(game);
    if (!card.calledOff.isEmpty())
        collect(card);
    return card.isOwnTurn() && (!before.isOwnTurn() || before.turn != card.turn);
}

void ClubGames::forget(club::Id table)
{
    if (m_games.erase(table) > 0)
        QFile::remove(pathOf(table));
}

std::unique_ptr<RemoteTable> ClubGames::dial(club::Id table)
{
    auto link = std::make_unique<GuestLink>(m_link->dialTo(table), QString(), QString(), true);
    if (const auto game = m_games.find(table); game != m_games.end())
        link->restore(game->second.backlog);
    auto remote = std::make_unique<RemoteTable>(m_catalog, std::move(link));

    const auto note = [this, table, &dialled = *remote] { takeNote(table, dialled); };
    connect(remote.get(), &RemoteTable::actionQueued, this, note);
    connect(remote.get(), &RemoteTable::sent, this, [note](const Message &message) {
        if (std::holds_alternative<message::Update>(message)
            || std::holds_alternative<message::Refused>(message))
            note();
    });
    connect(remote.get(), &RemoteTable::finished, this, [this, table, note](const Match &match) {
        note();
        store(table, match);
    });
    return remote;
}

void ClubGames::takeNote(club::Id table, const RemoteTable &remote)
{
    const auto found = m_games.find(table);
    if (found == m_games.end())
        return;
    ClubGame &game = found->second;
    game.backlog = remote.backlog();
    game.cachedPosition = game.backlog.position.isOwnTurn ? remote.cachedPosition() : QJsonObject();
    save(game);
    emit changed();
}

void ClubGames::store(club::Id table, const Match &match)
{
    const auto game = m_games.find(table);
    if (game == m_games.end())
        return;
    m_profile.addGame(match, [games = QPointer(this), table] {
        if (!games)
            return;
        if (const auto found = games->m_games.find(table); found != games->m_games.end())
            games->collect(found->second.card);
    });
}

void ClubGames::collect(const club::Card &card)
{
    // A rematch may have begun meanwhile.
    if (card.isOver && m_link && m_link->send(club::Collect{card.table}))
        emit ended(card);
}

/// A live game is spared a write for each move, while it is shown and connected.
void ClubGames::save(const ClubGame &game)
{
    const bool isInHand = m_shown && m_shownId == game.card.table && m_link->isConnected();
    const bool isWorthKeeping = game.card.terms.isLive()
                                    ? game.hasUnsentActions() && !isInHand
                                    : game.hasUnsentActions() || game.card.isOwnTurn();
    const QString path = pathOf(game.card.table);
    if (!isWorthKeeping) {
        QFile::remove(path);
        return;
    }
    const QByteArray encoded = game.encode();
    if (const auto kept = readFile(path); kept && *kept == encoded)
        return;
    Status saved = makeFolder(m_folder);
    if (saved)
        saved = replacePrivateFile(path, encoded);
    if (!saved && game.hasUnsentActions() && !m_link->isConnected())
        emit warned(saved.error()
                        .at(tr("your move could not be saved, so keep Three Fronts running"))
                        .message);
}

QString ClubGames::pathOf(club::Id table) const
{
    return m_folder.filePath(QString("%1.json").arg(table));
}

bool ClubGames::needsErrand(const ClubGame &game) const
{
    const club::Card &card = game.card;
    if (m_visited.contains(card.table) || m_shownId == card.table || !card.calledOff.isEmpty())
        return false;
    return card.isOver || game.hasUnsentActions()
           || (card.isOwnTurn() && !card.terms.isLive() && !game.hasPosition());
}

/// One at a time, and moves first.
void ClubGames::startErrand()
{
    if (m_errand || !m_link || !m_link->isConnected())
        return;
    const ClubGame *next = nullptr;
    for (const auto &[table, game] : m_games) {
        if (needsErrand(game) && (!next || game.hasUnsentActions() > next->hasUnsentActions()))
            next = &game;
    }
    if (!next)
        return;
    m_errandId = next->card.table;
    m_visited << m_errandId;
    m_errand = dial(m_errandId);
    connect(m_errand.get(), &RemoteTable::sent, this, &ClubGames::followErrand);
    connect(m_errand.get(), &RemoteTable::finished, this, &ClubGames::endErrand);
    connect(m_errand.get(), &RemoteTable::failed, this, &ClubGames::endErrand);
    m_patience.start();
}

void ClubGames::followErrand(const Message &message)
{
    const auto *refusal = std::get_if<message::Refused>(&message);
    if (refusal)
        emit warned(Error{refusal->reason}
                        .at(tr("a move that you made with no connection was refused"))
                        .message);
    if ((refusal || std::holds_alternative<message::Update>(message))
        && m_errand->backlog().actions.isEmpty())
        endErrand();
}

void ClubGames::endErrand()
{
    if (!m_errand)
        return;
    m_patience.stop();
    m_errandId = 0;
    // Later, as this may be the answer to one of its own signals.
    m_errand->disconnect(this);
    m_errand->hangUp();
    m_errand.release()->deleteLater();
    QMetaObject::invokeMethod(this, &ClubGames::startErrand, Qt::QueuedConnection);
}

} // namespace tf
