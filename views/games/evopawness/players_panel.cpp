#include "views/games/evopawness/players_panel.h"

#include "model/base/text.h"
#include "model/games/evopawness/characters.h"
#include "model/games/evopawness/rules/wording.h"
#include "views/board/countdown_list.h"
#include "views/board/follow_row.h"
#include "views/board/seat_heading.h"
#include "views/games/evopawness/army_roster.h"
#include "views/games/evopawness/board/gift_list.h"
#include "views/games/evopawness/mana_bar.h"
#include "views/style/theme.h"

#include <QFrame>
#include <QVBoxLayout>

namespace tf::evopawness {
namespace {

QWidget *createPlayerCard(Models &models, int seat)
{
    auto *card = new QFrame;
    card->setObjectName("card");
    auto *heading = new SeatHeading(cast());
    auto *mana = new ManaBar;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 12, 12, Theme::space);
    layout->setSpacing(Theme::space);
    layout->addWidget(heading);
    layout->addWidget(mana);
    auto *perks = new GiftList(models.perks.at(seat), GiftList::Detail::Emblem, seat);
    perks->setAccessibleName(Tr::tr("%1's perks").arg(sideName(seat)));
    layout->addWidget(perks);
    layout->addWidget(new ArmyRoster(models, seat), 1);
    followRow(models.players, seat, card, [=](const PlayerRow &player) {
        heading->setSeat(player.seat, player.isToMove, player.side);
        mana->setPlayer(player);
    });
    return card;
}

} // namespace

PlayersPanel::PlayersPanel(Models &models) : m_layout(new QVBoxLayout(this))
{
    setMinimumWidth(fontMetrics().height() * 14);
    m_layout->setContentsMargins(Theme::space, 0, Theme::space, Theme::space);
    auto *countdowns = new QVBoxLayout;
    countdowns->setContentsMargins(12, 0, 12, 0);
    countdowns->addWidget(createCountdownList(models.countdowns));
    m_layout->addWidget(createPlayerCard(models, black), 1);
    m_layout->addLayout(countdowns);
    m_layout->addWidget(createPlayerCard(models, white), 1);
}

void PlayersPanel::setNearSeat(int seat)
{
    m_layout->setDirection(seat == white ? QBoxLayout::TopToBottom : QBoxLayout::BottomToTop);
}

} // namespace tf::evopawness
