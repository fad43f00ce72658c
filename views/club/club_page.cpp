#include "views/club/club_page.h"

#include "controllers/clubs/clubs.h"
#include "controllers/clubs/last_terms.h"
#include "views/club/club_header.h"
#include "views/club/entry_delegate.h"
#include "views/club/entry_list.h"
#include "views/club/league_view.h"
#include "views/club/offer_dialogs.h"
#include "views/club/offer_tile.h"
#include "views/club/standings_view.h"
#include "views/network/chat_box.h"
#include "views/network/knock_bar.h"
#include "views/style/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

namespace tf {

ClubPage::ClubPage(const Catalog &catalog, QList<GameUi> uis, Clubs &clubs, JoinedClub &joined)
    : m_catalog(catalog), m_uis(std::move(uis)), m_club(joined),
      m_header(new ClubHeader(clubs, joined))
{
    constexpr int widestPage = 1368;
    auto *knocks = new KnockBar;
    connect(knocks, &KnockBar::answered, this,
            [this](int id, bool admits) { m_club.ask(club::Admit{id, admits}); });
    connect(&joined.lobby(), &ClubLobby::changed, knocks,
            [this, knocks] { knocks->setKnocks(m_club.lobby().knocks()); });

    auto *column = new QWidget;
    column->setMaximumWidth(widestPage);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(Theme::space);
    layout->addWidget(m_header);
    layout->addWidget(knocks);
    auto *body = new QHBoxLayout;
    layout->addLayout(body, 1);
    body->setSpacing(2 * Theme::space);
    body->addWidget(createTabs(), 2);
    body->addWidget(createPeople(), 1);

    auto *outer = new QHBoxLayout(this);
    outer->setContentsMargins(3 * Theme::space, 12, 3 * Theme::space, 2 * Theme::space);
    outer->addWidget(column);
    knocks->setKnocks(joined.lobby().knocks());
}

QWidget *ClubPage::createTabs()
{
    auto *leagues = new LeagueView(m_catalog, m_club);
    connect(leagues, &LeagueView::gameChosen, this, &ClubPage::gameChosen);
    QWidget *watch =
        withPlaceholder(createGameList(m_club.lobby().tables, "tables", tr("Games to watch")),
                        tr("Nobody is playing at the moment."));
    watch->setContentsMargins(0, Theme::space, 0, 0);

    auto *tabs = new QTabWidget;
    tabs->setObjectName("clubTabs");
    tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    tabs->addTab(createPlayTab(), tr("&Play"));
    tabs->addTab(watch, {});
    tabs->addTab(new StandingsView(m_catalog, m_club), tr("Sta&ndings"));
    tabs->addTab(leagues, {});
    const auto label = [this, tabs] {
        const int games = m_club.lobby().tables.rowCount();
        const bool isOpen = std::ranges::count(m_club.lobby().leagues(),
                                               club::League::Stage::SigningUp, &club::League::stage)
                            > 0;
        tabs->setTabText(1, games > 0 ? tr("&Watch (%1)").arg(games) : tr("&Watch"));
        tabs->setTabText(3, isOpen ? tr("&Leagues (sign up)") : tr("&Leagues"));
    };
    connect(&m_club.lobby(), &ClubLobby::changed, tabs, label);
    label();
    setFocusProxy(tabs);
    return tabs;
}

QWidget *ClubPage::createPlayTab()
{
    auto *tiles = new QHBoxLayout;
    tiles->setSpacing(Theme::space);
    for (const Game &game : m_catalog.games) {
        auto *tile = new OfferTile(game, uiOf(m_uis, game.id));
        const auto follow = [this, tile] {
            tile->setEnabled(m_club.isConnected());
            tile->setToolTip(m_club.isConnected() ? QString()
                                                  : tr("There is no connection to the club."));
        };
        connect(&m_club, &JoinedClub::connectionChanged, tile, follow);
        follow();
        connect(tile, &OfferTile::clicked, this, [this, &game] { offer(game, {}); });
        tiles->addWidget(tile);
    }

    auto *seeks = new EntryList(m_club.lobby().seeks, m_uis, tr("Offers"));
    seeks->setObjectName("seeks");
    seeks->setAccessibleDescription(tr("Enter accepts, and Delete declines or withdraws."));
    connect(seeks, &EntryList::chosen, this,
            [this](const Entry &seek) { m_club.ask(club::Accept{seek.id}); });
    connect(seeks, &EntryList::refused, this,
            [this](const Entry &seek) { m_club.ask(club::Withdraw{seek.id}); });

    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, Theme::space, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(tiles, 4);
    const auto addList = [layout](EntryList *list, const QString &placeholder) {
        QWidget *holder = withPlaceholder(list, placeholder);
        holder->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        holder->setMinimumHeight(EntryDelegate::rowHeight());
        layout->addSpacing(4);
        layout->addWidget(headingLabel(list->accessibleName(), 1.1));
        layout->addWidget(holder, 6);
    };
    addList(seeks, tr("Nothing is on offer. Choose a game above, or challenge a member."));
    addList(createGameList(m_club.ownGames(), "ownGames", tr("Your games")),
            tr("You have no game in play here."));
    return tab;
}

QWidget *ClubPage::createPeople()
{
    QLabel *heading = headingLabel({}, 1.1);
    const auto count = [this, heading] {
        heading->setText(m_club.isConnected()
                             ? tr("Members, %1 here").arg(m_club.lobby().onlineCount())
                             : tr("Members"));
    };
    connect(&m_club.lobby(), &ClubLobby::changed, heading, count);
    count();

    auto *members = new EntryList(m_club.lobby().members, m_uis, tr("Members"));
    members->setObjectName("members");
    members->setAccessibleDescription(tr("Enter challenges a member."));
    members->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(members, &EntryList::chosen, this,
            [this](const Entry &member) { offer(lastOfferedGame(m_catalog), member.title); });

    auto *chat = new ChatBox(m_club.lobby().chat);
    connect(chat, &ChatBox::said, this, [this, chat](const QString &text) {
        m_club.ask(club::Say{text});
        if (m_club.isConnected())
            chat->clearTyped();
    });
    auto *card = new QFrame;
    card->setObjectName("card");
    auto *inside = new QVBoxLayout(card);
    inside->setContentsMargins(0, 4, 0, 0);
    inside->addWidget(chat);

    auto *people = new QWidget;
    people->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto *layout = new QVBoxLayout(people);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(heading);
    layout->addWidget(members, 1);
    layout->addWidget(card, 1);
    return people;
}

EntryList *ClubPage::createGameList(EntryModel &model, const char *objectName, const QString &name)
{
    auto *list = new EntryList(model, m_uis, name);
    list->setObjectName(objectName);
    connect(list, &EntryList::chosen, this,
            [this](const Entry &game) { emit gameChosen(game.id); });
    return list;
}

void ClubPage::offer(const Game &game, const QString &rival)
{
    showOffer(m_catalog, m_club, lastTerms(game), rival, *window());
}

} // namespace tf
