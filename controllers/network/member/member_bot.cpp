#include "controllers/network/member/member_bot.h"

#include "model/base/overloaded.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/match/action_text.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace tf::club {

MemberBot::MemberBot(const Catalog &catalog, ClubLink &link, Options options)
    : m_catalog(catalog), m_link(link), m_options(std::move(options))
{
    connect(&link, &ClubLink::heard, this, &MemberBot::hear);
}

void MemberBot::hear(const Message &message)
{
    std::visit(
        Overloaded{[this](const Welcome &welcome) {
                       m_name = welcome.name;
                       m_accepted.clear();
                       if (m_options.ladder)
                           ask(*m_options.ladder);
                   },
                   [this](const Renamed &renamed) { m_name = renamed.name; },
                   [this](const OpenSeek &seek) { answer(seek); },
                   [this](const SeekClosed &closed) { m_accepted.remove(closed.id); },
                   [this](const Card &card) { follow(card); },
                   [this](const OwnTables &tables) {
                       for (const Card &card : tables.cards)
                           follow(card);
                   },
                   [this](const Refusal &refusal) {
                       if (refusal.op == JoinLadder::op && !refusal.isPassing)
                           emit failed(Error{refusal.reason}.at(tr("the club refused")).message);
                       else
                           m_options.log(refusal.reason);
                   },
                   [this](const FromTable &from) {
                       if (from.line["event"] != Refusal::event || !from.line["later"].toBool())
                           return;
                       m_options.log(plainLine(from.line["error"].toString(), longestChatLine));
                       sitOut(from.table);
                   },
                   [](const auto &) {}},
        message);
}

void MemberBot::answer(const OpenSeek &seek)
{
    if (seek.to != m_name || m_accepted.contains(seek.id))
        return;
    const bool hasSeat = seek.accepted.contains(m_name);
    const bool isKnown = m_options.games.isEmpty() || m_options.games.contains(seek.terms.game);
    if (!hasSeat && (!isKnown || std::ssize(m_games) + m_accepted.size() >= m_options.mostTables))
        return ask(Withdraw{seek.id});
    m_accepted << seek.id;
    if (!hasSeat)
        ask(Accept{seek.id});
}

void MemberBot::follow(const Card &card)
{
    constexpr std::size_t mostAtOnce = 300; // Whatever a club says, as each may run a program.
    if (!card.isCollected && !m_games.contains(card.table) && m_games.size() < mostAtOnce)
        sitDown(card.table);
}

void MemberBot::sitDown(Id table)
{
    Game &game = m_games[table];
    game.link = std::make_unique<GuestLink>(m_link.dialTo(table), QString(), m_name, true);
    game.bot = std::make_unique<GuestBot>(m_catalog, *game.link, m_options.player, m_options.pace,
                                          freshSeed(), m_options.log);
    // One table's trouble is no reason to leave the others.
    disconnect(game.link.get(), &GuestLink::failed, game.bot.get(), nullptr);
    connect(game.link.get(), &GuestLink::failed, this, [this, table](const QString &cause) {
        if (m_link.isConnected())
            m_options.log(cause);
        leave(table);
    });
    connect(
        game.bot.get(), &GuestBot::failed, this,
        [this, table](const QString &cause) { recover(table, cause); }, Qt::QueuedConnection);
    connect(game.link.get(), &GuestLink::accepted, this, [this, &game] {
        m_hasPlayed = true;
        game.failures = 0;
    });
    connect(game.bot.get(), &GuestBot::finished, this, [this, table](const QJsonObject &position) {
        leave(table);
        ask(Collect{table});
        emit finished(position);
    });
}

/// Comes back in a moment, with a fresh program.
void MemberBot::sitOut(Id table)
{
    const auto game = m_games.find(table);
    if (game == m_games.end() || !game->second.link)
        return;
    game->second.bot.reset();
    game->second.link.reset();
    QTimer::singleShot(m_options.retryPause, this, [this, table] { sitDown(table); });
}

void MemberBot::recover(Id table, const QString &cause)
{
    constexpr int mostTries = 3;
    const auto game = m_games.find(table);
    if (game == m_games.end() || !game->second.link)
        return;
    const QString problem = Error{cause}.at(tr("table %1").arg(table)).message;
    if (++game->second.failures >= mostTries && !m_hasPlayed) {
        emit failed(problem);
        return;
    }
    m_options.log(problem);
    if (game->second.failures == mostTries)
        game->second.link->play(resignWord);
    else if (game->second.failures < mostTries)
        sitOut(table);
}

void MemberBot::leave(Id table)
{
    m_games.at(table).link->hangUp();
    QTimer::singleShot(0, this, [this, table] { m_games.erase(table); });
}

/// What is lost with the connection is asked again after the next welcome.
void MemberBot::ask(const Request &request)
{
    [[maybe_unused]] const Status sent = m_link.send(request);
}

} // namespace tf::club
