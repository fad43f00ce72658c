#include "views/club/standings_view.h"

#include "controllers/clubs/joined_club.h"
#include "controllers/clubs/last_terms.h"
#include "views/club/ranking.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

using namespace std::chrono_literals;

namespace tf {

namespace {

QList<QStringList> standingRows(const QList<club::Standing> &standings)
{
    QList<QStringList> rows;
    for (const club::Standing &standing : standings)
        rows << QStringList{QString::number(rows.size() + 1), standing.name,
                            QString::number(standing.rating) + (standing.isProvisional ? "?" : ""),
                            QString::number(standing.games)};
    return rows;
}

} // namespace

StandingsView::StandingsView(const Catalog &catalog, JoinedClub &joined)
    : m_club(joined), m_game(new QComboBox),
      m_players({tr("Place"), tr("Player"), tr("Rating"), tr("Games")}),
      m_bots({tr("Place"), tr("Bot"), tr("Rating"), tr("Games")}),
      m_botTable(rankingTable(m_bots, tr("Bots")))
{
    m_game->setObjectName("standingsGame");
    m_game->setAccessibleName(tr("Game"));
    for (const Game &game : catalog.games)
        m_game->addItem(game.title, game.id);
    m_game->setCurrentIndex(m_game->findData(lastOfferedGame(catalog).id));
    auto *head = new QHBoxLayout;
    head->addWidget(m_game);
    head->addWidget(
        plainLabel(tr("Everyone starts at 1500. A ? marks a rating that is still unsure."),
                   "muted"),
        1);
    QTableView *players = rankingTable(m_players, tr("Players"));
    players->setObjectName("standings");

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, Theme::space, 0, 0);
    layout->addLayout(head);
    layout->addWidget(withPlaceholder(players, tr("Nobody has finished a rated game of this yet.")),
                      2);
    layout->addWidget(m_botTable, 1);
    m_botTable->hide();

    connect(m_game, &QComboBox::currentIndexChanged, this, &StandingsView::ask);
    connect(&joined.lobby(), &ClubLobby::standingsCame, this, &StandingsView::present);
    // The list of members shows their ratings, and so tells when any have changed.
    connect(&joined.lobby().members, &EntryModel::dataChanged, this, &StandingsView::askSoon);
    connect(&joined, &JoinedClub::connectionChanged, this, &StandingsView::askSoon);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &StandingsView::ask);
}

void StandingsView::askSoon()
{
    if (isVisible() && !m_pause.isActive())
        m_pause.start(1s);
}

void StandingsView::ask()
{
    if (m_club.isConnected())
        m_club.ask(club::AskStandings{m_game->currentData().toString()});
}

void StandingsView::present(const club::Standings &standings)
{
    if (standings.game != m_game->currentData())
        return;
    m_players.setRows(standingRows(standings.players));
    m_bots.setRows(standingRows(standings.bots));
    m_botTable->setVisible(!standings.bots.isEmpty());
}

} // namespace tf
