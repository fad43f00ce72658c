#include "views/games/evopawness/players_panel.h"

#include "model/core/text.h"
#include "views/board/countdown_list.h"
#include "views/board/follow_row.h"
#include "views/board/seat_heading.h"
#include "views/games/evopawness/mana_bar.h"
#include "views/games/evopawness/piece_art.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QVBoxLayout>

namespace tf::evopawness {
namespace {

class FallenPieces : public QWidget
{
public:
    explicit FallenPieces(const PieceModel &pieces) : m_pieces(pieces)
    {
        setFixedHeight(4 * Theme::space);
        onRowCountChanged(pieces, this, [this] { update(); });
        connect(&pieces, &PieceModel::dataChanged, this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        drawLine(painter, rect(), Tr::tr("Fallen"), uiFont(0.9), theme().muted);
        QRectF slot(width() - height(), 0, height(), height());
        for (const PieceRow &row : m_pieces.rows()) {
            PieceRow awake = row;
            awake.piece.isActive = true;
            paintPortrait(painter, awake, slot.adjusted(2, 2, -2, -2));
            slot.translate(2 - slot.width(), 0);
        }
        if (m_pieces.rowCount() == 0)
            drawLine(painter, rect(), Tr::tr("none"), uiFont(0.9), theme().muted, Qt::AlignRight);
    }

private:
    const PieceModel &m_pieces;
};

QWidget *createPlayerCard(const Models &models, int seat)
{
    auto *card = new QFrame;
    card->setObjectName("card");
    auto *heading = new SeatHeading;
    auto *mana = new ManaBar;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 12, 12, Theme::space);
    layout->setSpacing(Theme::space);
    layout->addWidget(heading);
    layout->addWidget(mana);
    layout->addWidget(new FallenPieces(models.fallen.at(seat)));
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
    m_layout->addWidget(createPlayerCard(models, black));
    m_layout->addStretch();
    m_layout->addLayout(countdowns);
    m_layout->addStretch();
    m_layout->addWidget(createPlayerCard(models, white));
}

void PlayersPanel::setNearSeat(int seat)
{
    m_layout->setDirection(seat == white ? QBoxLayout::TopToBottom : QBoxLayout::BottomToTop);
}

} // namespace tf::evopawness
